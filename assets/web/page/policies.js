// What a host, or the page around a frame, may have forbidden.

/** A Content-Security-Policy without 'wasm-unsafe-eval' refuses even an empty module. */
export function isWebAssemblyForbidden() {
  try {
    new WebAssembly.Module(new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0]));
    return false;
  } catch {
    return true;
  }
}

/** Ebitengine asks for the gamepads in every frame, and panics if a Permissions-Policy makes that throw. */
export function hideForbiddenGamepads() {
  try {
    navigator.getGamepads();
  } catch {
    navigator.getGamepads = () => [];
  }
}

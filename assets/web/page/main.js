// Starts the program, or says why it cannot.

import { hasFailed, showFailure, showLoading } from "./loading.js";
import { isCutShort } from "./own.js";
import { hideForbiddenGamepads, isWebAssemblyForbidden } from "./policies.js";
import { guessLanguage } from "./site.js";

function hasWebGL() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(context);
}

async function main() {
  if (hasFailed()) return; // check.js has said why.
  guessLanguage();
  showLoading();
  if (!globalThis.WebAssembly?.compileStreaming || !globalThis.DecompressionStream) return showFailure("web.no-wasm");
  if (isCutShort) return showFailure("web.file-damaged");
  if (isWebAssemblyForbidden()) return showFailure("web.wasm-forbidden");
  hideForbiddenGamepads();

  // To look for WebGL can take a second, so the download begins first.
  let canDraw = true;
  const lookForWebGL = () => (canDraw = hasWebGL()) || showFailure("web.no-webgl");
  // The other scripts are imported here, so that they run only in a browser that has passed the checks above.
  const run = await import("./program.js").then(({ load }) => load(lookForWebGL)).catch(console.warn);
  if (!canDraw) return;
  if (!run) return showFailure("web.no-download", { canRetry: true });
  await run();
  showFailure("web.stopped", { canRetry: true });
}

/** A site has all its scripts joined into this one, so the browser tests reach these through it. */
export const modules = {
  events: () => import("./events.js"),
  lzma: () => import("./lzma.js"),
  release: () => import("./release.js"),
  site: () => import("./site.js"),
  unfold: () => import("./unfold.js"),
};

main();

// Loads the program and starts it.

import "./wasm_exec.js";
import { bridge } from "./bridge.js";
import { download, forgetDownloads } from "./download.js";
import { showFailure, showLoading, showProgress } from "./loading.js";
import { installRelease } from "./release.js";
import { isKiosk } from "./screen.js";
import { guessLanguage, site } from "./site.js";

const kioskRestartMilliseconds = 5000;

function hasWebGL() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(context);
}

/** @param {Go} go */
async function load(go) {
  const { offlineReady } = await installRelease();
  const total = site.program.bytes + (site.game?.bytes ?? 0);
  let received = 0;
  /** @param {number} bytes */
  const count = (bytes) => showProgress((received += bytes) / total);

  const program = download(site.program, count);
  const game = site.game && download(site.game, count);
  const [{ instance }, zip] = await Promise.all([
    // The type is set here, since not every host knows it.
    WebAssembly.instantiateStreaming(new Response(program.body, { headers: { "Content-Type": "application/wasm" } }), go.importObject),
    game && new Response(game.body).blob(),
  ]);
  if (zip) bridge.gameFolder.push({ path: "game.zip", file: new File([zip], "game.zip", { lastModified: 0 }) });
  await Promise.all([program.stored, game?.stored, offlineReady()]);
  return instance;
}

async function main() {
  guessLanguage();
  showLoading();
  if (!globalThis.WebAssembly?.instantiateStreaming) return showFailure("web.no-wasm");
  if (!hasWebGL()) return showFailure("web.no-webgl");

  const go = new Go();
  const instance = await load(go).catch(async (cause) => {
    console.warn(cause);
    if (cause instanceof WebAssembly.CompileError) await forgetDownloads();
  });
  if (!instance) return showFailure("web.no-download", { canRetry: true });

  Object.assign(globalThis, { parlourPage: bridge });
  await go.run(instance).catch(console.error);
  showFailure("web.stopped", { canRetry: true });
  if (isKiosk()) setTimeout(() => location.reload(), kioskRestartMilliseconds);
}

main();

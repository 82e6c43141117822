// Loads the WebAssembly, the drawings and the site's game folder.

import "./wasm_exec.js";
import { gameBeside } from "./beside.js";
import { bridge } from "./bridge.js";
import { download } from "./download.js";
import { keepEmoji } from "./emoji.js";
import { refresh } from "./events.js";
import { endFrames, takeOverFrames } from "./frames.js";
import { showFailure, showProgress } from "./loading.js";
import { embeddedGame } from "./own.js";
import { installRelease } from "./release.js";
import { isKiosk } from "./screen.js";
import { site } from "./site.js";
import { fetchProgram } from "./unpack.js";

const storingMilliseconds = 4000;
const kioskRestartMilliseconds = 5000;

/**
 * @param {() => void} whileWaiting is called once, as the first bytes come
 * @returns {Promise<() => Promise<void>>} the function that runs the program, which ends only by a fault
 */
export async function load(whileWaiting) {
  const installed = installRelease();
  const total = site.program.bytes + (site.game?.bytes ?? 0);
  let received = 0;
  let hasBegun = false;
  /** @param {number} bytes */
  const count = (bytes) => {
    if (!hasBegun) whileWaiting();
    hasBegun = true;
    showProgress((received += bytes) / total);
  };

  // The database opens while the program is compiled. If it cannot, the program tells.
  const storage = bridge.openStorage();
  storage.catch(() => {});
  bridge.openStorage = () => storage;

  const go = new Go();
  // A page has one thread, so the first screen would wait for each collection of garbage. Until that screen is
  // shown, the heap may grow to 32 MiB.
  go.env = { GOGC: "800" };
  const program = await fetchProgram(count);
  const game = site.game && download(site.game, count);
  const compiled = program.compiled.then((module) => WebAssembly.instantiate(module, go.importObject));
  // The drawings come while the program starts, when the line would be idle.
  const drawings = program.ended.then(() => new Response(download(site.drawings, () => {}).body).arrayBuffer());
  bridge.drawings = drawings.then(receiveDrawings, giveUp);
  const beside = gameBeside(installed, compiled, (bytes, size) => showProgress((received + bytes) / (total + Math.max(bytes, size))));
  const [instance, builtWith, found] = await Promise.all([compiled, game && new Response(game.body).blob(), beside]);
  const zip = found?.zip ?? builtWith;
  bridge.isGameNew = Boolean(found?.isNew);
  if (zip) bridge.gameFolder.push({ path: "game.zip", file: new File([zip], "game.zip", { lastModified: 0 }) });
  keepEmoji(site.gameEmoji);

  // The game waits a while for its files to be stored, so that it works offline once it has been seen.
  const stored = Promise.all([program.stored, game?.stored, installed]);
  await Promise.race([stored, new Promise((resolve) => setTimeout(resolve, storingMilliseconds))]);

  const embedded = await embeddedGame();
  if (embedded) bridge.gameFolder.push({ path: embedded.name, file: embedded });

  return async () => {
    Object.assign(globalThis, { parlourPage: bridge });
    bridge.restoreFrames = takeOverFrames(restartKiosk);
    await go.run(instance).catch(console.error);
    endFrames();
    restartKiosk();
  };
}

/** @param {ArrayBuffer} zip */
function receiveDrawings(zip) {
  bridge.hasDrawings = true;
  setTimeout(refresh); // The screen may have gaps for them.
  return new Uint8Array(zip);
}

/** @returns {Promise<never>} what never comes, so that no game is played with blank cards */
function giveUp() {
  showFailure("web.no-download", { canRetry: true });
  restartKiosk();
  return new Promise(() => {});
}

function restartKiosk() {
  if (isKiosk()) setTimeout(() => location.reload(), kioskRestartMilliseconds);
}

// Starts the game on the bundled runtime: Pyodide, and the pygame that the build compiled.

import { silence } from "./audio.js";
import { openPage, setFrameTime } from "./bridge.js";
import { gameShown, showFailure, showProgress } from "./cover.js";
import { download, requestFirstFont, useFileSystem } from "./download.js";
import { requestFrame } from "./doze.js";
import { startInterpreter } from "./interpreter.js";
import { firstParts } from "./opening.js";
import { install, installAll, withNeeds } from "./parts.js";
import { site } from "./site.js";
import { unzip } from "./unzip.js";
import { visitor } from "./words.js";

// The interpreter gets the line to itself, and pygame and the game download while it starts.
// They set off this many bytes before it has all come, so that the line never falls idle.
const HANDOVER_BYTES = 400000;
const DOWNLOAD_SHARE = 0.95; // Of the progress shown.
const FONT_PATIENCE_MS = 5000; // After all else has come. The game can start in English.

function writeFiles(python, folder, files) {
  for (const [name, bytes] of files) {
    const path = `${folder}/${name}`;
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile(path, bytes, { canOwn: true });
  }
}

/** Fails at the first failure, as there is no game yet to tell of it. */
function installFirst(parts, onBytes) {
  return new Promise((resolve, onFailure) => {
    const installs = parts.map((name) => install(name, { onBytes, onFailure }));
    Promise.all(installs).then(resolve, onFailure);
  });
}

function fetchLanguage() {
  const words = `words-${visitor.language}`;
  const wordsTried = words in site.parts && installFirst([words]).catch(() => {});
  return Promise.all([requestFirstFont(), wordsTried]);
}

async function load() {
  const { interpreter, library, pygame } = site.files;
  const parts = withNeeds(firstParts());
  const first = interpreter.bytes + library.bytes;
  const total = parts.reduce((sum, name) => sum + site.parts[name].bytes, first + pygame.bytes);
  let received = 0;
  let handOver;
  const handover = new Promise((resolve) => (handOver = resolve));

  function onBytes(bytes) {
    received += bytes;
    showProgress((DOWNLOAD_SHARE * received) / total);
    if (received >= first - HANDOVER_BYTES) handOver();
  }
  async function archive(file) {
    await handover;
    return unzip(await (await download(file, { onBytes })).arrayBuffer());
  }
  const started = startInterpreter(onBytes).finally(() => performance.mark("interpreter started"));
  useFileSystem(started.then(({ FS }) => FS, () => new Promise(() => {})));
  const game = handover.then(() => installFirst(parts, onBytes));
  const language = handover.then(fetchLanguage);
  const [python, pygameFiles] = await Promise.all([started, archive(pygame), game]);
  performance.mark("first parts installed");
  await Promise.race([language, new Promise((resolve) => setTimeout(resolve, FONT_PATIENCE_MS))]);
  showProgress(1);
  writeFiles(python, "/packages", pygameFiles);
  python.canvas.setCanvas2D(document.getElementById("canvas"));
  performance.mark("files unpacked");
  return python;
}

function stop(error) {
  silence();
  showFailure(error);
}

/** Run the game inside each of the display's callbacks, so that what it draws is shown at once. */
function play(advance) {
  function frame(time) {
    setFrameTime(time);
    try {
      if (advance()) requestFrame(frame);
    } catch (error) {
      stop(error);
    }
  }
  frame(performance.now());
}

async function keepForOffline() {
  try {
    await navigator.serviceWorker.register("worker.js");
  } catch {
    // Denied in some frames and private windows, where the game simply needs the network.
  }
}

async function boot() {
  const python = await load();
  window.pyodide = python; // For the developer's console.
  python.runPython(site.boot);
  performance.mark("game imported");
  play(python.runPython("import asyncio; asyncio.advance"));
  await gameShown;
  await installAll();
  performance.mark("all parts installed");
  // Not at once, as the first seconds' music should not have to share the line.
  setTimeout(keepForOffline, 1000);
}

openPage();
boot().catch(stop);

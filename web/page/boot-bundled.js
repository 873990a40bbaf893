// Starts the game on the bundled runtime: a Python that the build compiled and started.

import { silence } from "./audio.js";
import { openPage, setFrameTime } from "./bridge.js";
import { gameShown, showFailure, showProgress } from "./cover.js";
import { requestFirstFont, useFileSystem } from "./download.js";
import { requestFrame } from "./doze.js";
import { INTERPRETER_BYTES, startInterpreter } from "./interpreter.js";
import { firstParts } from "./opening.js";
import { install, installAll, withNeeds } from "./parts.js";
import { site } from "./site.js";
import { visitor } from "./words.js";

const DOWNLOAD_SHARE = 0.95; // Of the progress shown.
const FONT_PATIENCE_MS = 5000; // After all else has come. The game can start in English.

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
  const parts = withNeeds(firstParts());
  const total = parts.reduce((sum, name) => sum + site.parts[name].bytes, INTERPRETER_BYTES);
  let received = 0;

  function onBytes(bytes) {
    received += bytes;
    showProgress((DOWNLOAD_SHARE * received) / total);
  }
  const started = startInterpreter(onBytes).finally(() => performance.mark("interpreter started"));
  useFileSystem(started.then(({ FS }) => FS, () => new Promise(() => {})));
  const game = installFirst(parts, onBytes);
  const language = fetchLanguage();
  const [python] = await Promise.all([started, game]);
  performance.mark("first parts installed");
  await Promise.race([language, new Promise((resolve) => setTimeout(resolve, FONT_PATIENCE_MS))]);
  showProgress(1);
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
  window.pyodide = python; // For the developer's console, by a name that is kept.
  python.begin();
  performance.mark("game started");
  play(python.advance);
  await gameShown;
  await installAll();
  performance.mark("all parts installed");
  // Not at once, as the first seconds' music should not have to share the line.
  setTimeout(keepForOffline, 1000);
}

openPage();
boot().catch(stop);

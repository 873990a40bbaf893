// The game's parts on the bundled runtime: fetched, unpacked and written into Python's files.
// web/parts.py packs them, and game/host/parts.py is the other side.

import { download, writeFiles } from "./download.js";
import { site } from "./site.js";

const ASSET = "built/parts/"; // Before a part's name, as the game asks for it.
const LANES = 4; // Enough to hide the latency, and few enough that the first parts come first.
const WRITING_MS = 3; // Then a frame gets its turn.
const SILENCE_MS = 20000;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 10000;

const fetches = new Map();
const installs = new Map();
const failed = new Map(); // The way to try each one again at once.
let writing = Promise.resolve();
let spent = 0; // Milliseconds of writing since the last pause.

function once(promises, name, start) {
  if (!promises.has(name)) promises.set(name, start());
  return promises.get(name);
}

/** These parts and all that they need. */
export function withNeeds(names) {
  const found = new Set(names);
  for (const name of found) for (const need of site.parts[name].needs) found.add(need);
  return [...found];
}

/** A line of names and sizes, and then the files, all in one gzip stream. */
async function unpack(blob) {
  const stream = blob.stream().pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let end = bytes.indexOf(10) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return sizes.map(([name, size]) => [name, bytes.subarray(end, (end += size))]);
}

/** A phone's line can go silent with no error. Before the game runs, the loading screen tells. */
function downloadUnlessSilent(file) {
  const stopper = new AbortController();
  let timer;
  function onBytes() {
    clearTimeout(timer);
    timer = setTimeout(() => stopper.abort(), SILENCE_MS);
  }
  onBytes();
  return download(file, { onBytes, signal: stopper.signal }).finally(() => clearTimeout(timer));
}

/** It never takes another release's part in place of its own, as their code cannot mix. */
async function keepTrying(name, { onBytes, onFailure }) {
  for (let wait = FIRST_RETRY_MS; ; wait = Math.min(2 * wait, LONGEST_RETRY_MS)) {
    try {
      const file = site.parts[name];
      const coming = onFailure ? download(file, { onBytes }) : downloadUnlessSilent(file);
      return await unpack(await coming);
    } catch (error) {
      onFailure?.(error);
    }
    await new Promise((again) => {
      failed.set(name, again);
      setTimeout(again, wait);
    });
  }
}

function fetchPart(name, listeners = {}) {
  return once(fetches, name, () => keepTrying(name, listeners).finally(() => failed.delete(name)));
}

async function writeInTurn(files) {
  if (spent > WRITING_MS) {
    await new Promise((resolve) => setTimeout(resolve));
    spent = 0;
  }
  const start = performance.now();
  await writeFiles(files);
  spent += performance.now() - start;
}

/** Settles when the part can be used. The first parts have `listeners`, for the loading screen. */
export function install(name, listeners) {
  return once(installs, name, async () => {
    const needs = site.parts[name].needs.map((need) => install(need, listeners));
    const [files] = await Promise.all([fetchPart(name, listeners), ...needs]);
    await (listeners ? writeFiles(files) : (writing = writing.then(() => writeInTurn(files))));
  });
}

/** Settles when every part can be used. */
export async function installAll() {
  const names = Object.keys(site.parts);
  const queue = names.values();
  // It is one tap away, and on a slow processor the others' unpacking would hold it up.
  await install("island");
  async function lane() {
    for (const name of queue) {
      install(name);
      await fetchPart(name);
    }
  }
  await Promise.all(Array.from({ length: LANES }, lane));
  await Promise.all(names.map((name) => install(name)));
}

/** Answers for a part what download.js answers for any other late asset. */
function orPart(usual, answer) {
  return (asset) => (asset.startsWith(ASSET) ? answer(asset.slice(ASSET.length)) : usual(asset));
}

export function withParts({ requestAsset, assetFailed, retryAsset }) {
  return {
    requestAsset: orPart(requestAsset, (name) => void install(name)),
    assetFailed: orPart(assetFailed, (name) => withNeeds([name]).some((each) => failed.has(each))),
    retryAsset: orPart(retryAsset, () => {
      for (const again of failed.values()) again();
      failed.clear();
    }),
  };
}

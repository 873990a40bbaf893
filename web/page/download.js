// Fetching: the files that start-up waits for, and the music and fonts that come later.

import { Failure } from "./cover.js";
import { site } from "./site.js";
import { visitor } from "./words.js";

const RETRY_MS = 10000;

/**
 * A file of the site, as a Blob. `onBytes` hears the size of each piece as it comes, and
 * `onResponse` gets a response of its own to stream from.
 */
export async function download({ url, bytes }, { onBytes, onResponse, signal } = {}) {
  try {
    const response = await fetch(url, { signal });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const reader = (onResponse ? response.clone() : response).body.getReader();
    onResponse?.(response);
    const pieces = [];
    for (let piece; !(piece = await reader.read()).done; ) {
      pieces.push(piece.value);
      onBytes?.(piece.value.length);
    }
    const blob = new Blob(pieces);
    // A hotel's log-in page or a host's "not found" page may come with a status of 200.
    if (blob.size !== bytes) throw new Error(`${blob.size} bytes came, not ${bytes}`);
    return blob;
  } catch (error) {
    throw new Failure("offline", `${url}: ${error.message}`);
  }
}

export function toBase64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split("base64,")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

let fileSystem = null; // A promise of Python's, on a runtime that lets the page write there.

export function useFileSystem(promise) {
  fileSystem = promise;
}

/** Takes [name, bytes] for each, named from the folder of main.py. */
export async function writeFiles(files) {
  const system = await fileSystem;
  const paths = files.map(([name]) => `/game/assets/${name}`);
  for (const folder of new Set(paths.map((path) => path.slice(0, path.lastIndexOf("/"))))) {
    system.mkdirTree(folder);
  }
  files.forEach(([, bytes], index) => system.writeFile(paths[index], bytes, { canOwn: true }));
}

const requested = new Set();
const arrivals = [];
const failed = new Map(); // The timer of each one's next try.

/**
 * A file as the site's present release has it. With no worker to keep its own release, a tab
 * finds that the host has dropped the files that changed.
 */
async function successor({ url }) {
  const page = await (await fetch("index.html", { cache: "no-cache" })).text();
  const described = new RegExp(`\\{"url": "${url.replace(/\w+\.\w+$/, "")}\\w+\\.\\w+"[^}]*\\}`);
  const file = JSON.parse(page.match(described)[0]);
  if (file.url === url) throw new Error("the release has not changed");
  return file;
}

async function fetchLate(name) {
  const file = site.late[name];
  clearTimeout(failed.get(name));
  try {
    const blob = await download(file).catch(async () => download(await successor(file)));
    if (!fileSystem) arrivals.push([name, await toBase64(blob)]);
    else await writeFiles([[`assets/${name}`, new Uint8Array(await blob.arrayBuffer())]]);
    failed.delete(name);
  } catch {
    failed.set(name, setTimeout(fetchLate, RETRY_MS, name));
  }
}

/** Start to fetch a late asset, if there is one of that name. */
export async function requestAsset(name) {
  if (requested.has(name) || !Object.hasOwn(site.late, name)) return;
  requested.add(name);
  await fetchLate(name);
}

export function assetFailed(name) {
  return failed.has(name);
}

/** Try a failed one now, without waiting for its timer. */
export function retryAsset(name) {
  if (!failed.has(name)) return;
  fetchLate(name);
  failed.delete(name);
}

/** The font that the first frame will be written in. Settles when it has come, or failed once. */
export function requestFirstFont() {
  return requestAsset(site.fonts[visitor.language]?.[visitor.largeText ? "large" : "small"]);
}

/** A late asset for Python to write, as [name, base64]. One a frame keeps frames short. */
export function takeArrival() {
  return arrivals.shift() ?? null;
}

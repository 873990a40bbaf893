// The service worker: after one visit the game starts offline.
//
// Every file but the page has a hash of its content in its name, and the page names them all, so
// files of two releases cannot mix. The runtime has a cache of its own, which outlives releases.

import { site } from "./site.js";

const PAGE = "./";
const PAGE_PATIENCE_MS = 2500;

// Caches are shared by a whole origin, which may hold other games and other copies of this one.
const PREFIX = `lantern-parade ${registration.scope} `;
const RUNTIME = `${PREFIX}runtime`;
const RELEASE = `${PREFIX}release ${site.release}`;

const absolute = (url) => new URL(url, registration.scope).href;
const runtimeFiles = new Set(site.runtime.map(absolute));
const releaseFiles = new Set([...site.game, ...site.onDemand].map(absolute));

/** Keep a file only if it is what its name says, as a wrong one would be served for ever. */
async function store(url, response) {
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  const hex = [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0"));
  const [, named = ""] = url.match(/-([0-9a-f]{12})\.\w+$/) ?? [];
  if (!response.ok || !hex.join("").startsWith(named)) throw new Error(`${url} did not come whole`);
  await (await caches.open(runtimeFiles.has(url) ? RUNTIME : RELEASE)).put(url, response);
}

async function keep(url) {
  try {
    // An earlier release may have the same file, and so may the browser's own cache.
    await store(url, (await caches.match(url)) ?? (await fetch(url, { cache: "force-cache" })));
  } catch {
    await store(url, await fetch(url, { cache: "reload" }));
  }
}

async function install() {
  const page = await fetch(PAGE, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(site.release)) throw new Error("another release");
  for (const url of [...site.runtime, ...site.game]) await keep(absolute(url));
  for (const url of site.onDemand) if (await caches.match(url)) await keep(absolute(url));
  await (await caches.open(RELEASE)).put(PAGE, page);
  skipWaiting();
}

/** Only now, with the new release complete, is the old one let go. */
async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== RUNTIME && name !== RELEASE) await caches.delete(name);
  }
  const runtime = await caches.open(RUNTIME);
  for (const request of await runtime.keys()) {
    if (!runtimeFiles.has(request.url)) await runtime.delete(request);
  }
  await clients.claim();
}

/** The newest page if the network answers soon, and otherwise the kept one. */
async function page(request) {
  const kept = await caches.match(PAGE, { cacheName: RELEASE });
  if (!kept) return fetch(request);
  const fresh = fetch(request).then((response) => (response.ok ? response : kept), () => kept);
  const late = new Promise((resolve) => setTimeout(resolve, PAGE_PATIENCE_MS, kept));
  return Promise.race([fresh, late]);
}

async function file(request) {
  const kept = await caches.match(request.url);
  if (kept) return kept;
  const response = await fetch(request);
  store(request.url, response.clone()).catch(() => {});
  return response;
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));

addEventListener("fetch", (event) => {
  const url = event.request.url.split(/[?#]/)[0];
  if (url === absolute(PAGE) || url === absolute("index.html")) {
    event.respondWith(page(event.request));
  } else if (runtimeFiles.has(url) || releaseFiles.has(url)) {
    event.respondWith(file(event.request));
  }
});

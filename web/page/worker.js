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

async function fetchWhole(url, cache) {
  const response = await fetch(url, { cache });
  if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
  return response;
}

async function keep(cacheName, url) {
  // An earlier release may have the same file, and so may the browser's own cache.
  const response = (await caches.match(url)) ?? (await fetchWhole(url, "force-cache"));
  await (await caches.open(cacheName)).put(url, response);
}

async function install() {
  const page = await fetchWhole(PAGE, "no-cache");
  if (!(await page.clone().text()).includes(site.release)) throw new Error("another release");
  await Promise.all(site.runtime.map((url) => keep(RUNTIME, url)));
  for (const url of site.game) await keep(RELEASE, url);
  for (const url of site.onDemand) if (await caches.match(url)) await keep(RELEASE, url);
  await (await caches.open(RELEASE)).put(PAGE, page);
  await skipWaiting();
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
  if (response.ok) {
    const copy = response.clone();
    const name = runtimeFiles.has(request.url) ? RUNTIME : RELEASE;
    caches.open(name).then((cache) => cache.put(request.url, copy)).catch(() => {});
  }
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

// A font that the page fetched before this worker was in charge.
addEventListener("message", (event) => {
  const wanted = event.data.filter((url) => releaseFiles.has(url));
  event.waitUntil(Promise.all(wanted.map((url) => keep(RELEASE, url))));
});

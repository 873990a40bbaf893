// The service worker: after one visit the game starts offline.
//
// Every file but the page has a hash of its content in its name, and the page names them all, so
// files of two releases cannot mix. The runtime has a cache of its own, which outlives releases.

import { site } from "./site.js";

const PAGE = "index.html"; // Not the folder, which itch.io refuses.
const TABS = "open-tabs"; // In an old release's cache: the tabs that may still be running it.
const PAGE_PATIENCE_MS = 2500;

// Caches are shared by a whole origin, which may hold other games and other copies of this one.
const PREFIX = `lantern-parade ${registration.scope} `;
const RUNTIME = `${PREFIX}runtime`;
const RELEASE = `${PREFIX}release ${site.release}`;

const HASHED = /-([0-9a-f]{12})\.\w+$/;

const absolute = (url) => new URL(url, registration.scope).href;
const runtimeFiles = new Set(site.runtime.map(absolute));
const ourFiles = new Set([...site.runtime, ...site.game].map(absolute));

/** Keep a file only if it is what its name says, as a wrong one would be served for ever. */
async function store(url, response) {
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  const hex = [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0"));
  const [, named = ""] = url.match(HASHED) ?? [];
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
  const page = await (await fetch(PAGE, { cache: "no-cache" })).text();
  if (!page.includes(site.release)) throw new Error("another release");
  for (const url of [...site.runtime, ...site.game]) await keep(absolute(url));
  // Made anew, as a browser refuses to show a kept response that had been redirected.
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  const cache = await caches.open(RELEASE);
  await cache.put(PAGE, new Response(page, { headers }));
  await cache.delete(TABS); // If the host has gone back to a release that was still kept.
  skipWaiting();
}

async function oldReleases() {
  const names = await caches.keys();
  return names.filter((name) => name.startsWith(PREFIX) && name !== RUNTIME && name !== RELEASE);
}

async function openTabs() {
  return (await clients.matchAll({ includeUncontrolled: true })).map(({ id }) => id);
}

/** A tab fetches music and fonts as it goes, and the host no longer has those of its release. */
async function dropUnusedReleases() {
  const open = await openTabs();
  for (const cacheName of await oldReleases()) {
    // A cache with no list is a newer release, still installing.
    const tabs = await (await caches.match(TABS, { cacheName }))?.json();
    if (tabs && !tabs.some((id) => open.includes(id))) await caches.delete(cacheName);
  }
}

/** Only now, with the new release complete, may the old ones go. */
async function activate() {
  const tabs = JSON.stringify(await openTabs());
  for (const name of await oldReleases()) {
    const cache = await caches.open(name);
    if (!(await cache.match(TABS))) await cache.put(TABS, new Response(tabs));
  }
  await dropUnusedReleases();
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
  const usable = (response) => response.ok || response.type === "opaqueredirect";
  const fresh = fetch(request).then((response) => (usable(response) ? response : kept), () => kept);
  const late = new Promise((resolve) => setTimeout(resolve, PAGE_PATIENCE_MS, kept));
  return Promise.race([fresh, late]);
}

async function file(request) {
  const kept = await caches.match(request.url);
  if (kept) return kept;
  const response = await fetch(request);
  if (ourFiles.has(request.url)) store(request.url, response.clone()).catch(() => {});
  return response;
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));

addEventListener("fetch", (event) => {
  const url = event.request.url.split(/[?#]/)[0];
  if (url === absolute(PAGE) || url === registration.scope) {
    event.respondWith(page(event.request));
  } else if (ourFiles.has(url) || (url.startsWith(registration.scope) && HASHED.test(url))) {
    event.respondWith(file(event.request));
    // A page asks for its last part soon after it starts, by when the page that it replaced has gone.
    if (url.startsWith(absolute("parts/rest-"))) event.waitUntil(dropUnusedReleases());
  }
});

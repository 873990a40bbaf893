// Foresees the game's first screen, so that its parts can download while Python starts.
// If this guesses wrong, the game asks for what it lacks.

import { linkInAddress } from "./links.js";
import { site } from "./site.js";
import { storage } from "./storage.js";
import { query } from "./words.js";

const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

const partsOf = (screen) => (Object.hasOwn(site.screens, screen) ? site.screens[screen] : []);

/** The first bytes of a link's code, as text. game/store/codes.py has the format. */
function startOf(link) {
  const blocks = link.match(/LP\w{5}(\w+)/)?.[1].match(/[0-9A-Za-z]{11}/g) ?? [];
  const texts = blocks.slice(0, 8).map((block) => {
    const view = new DataView(new ArrayBuffer(8));
    const add = (number, digit) => number * 62n + BigInt(DIGITS.indexOf(digit));
    view.setBigUint64(0, [...block].reduce(add, 0n));
    return String.fromCharCode(...new Uint8Array(view.buffer));
  });
  return texts.join("");
}

function partsOfLink(link) {
  const start = startOf(link);
  const [, kind = start[1], place] = start.match(/^.C..([\w-]+):([\w-]*)/s) ?? [];
  return ["links", ...partsOf(`link:${kind}`), ...partsOf(place)];
}

/** The title takes up a saved game where it was left. On the island, that needs nothing more. */
function partsOfSave() {
  try {
    const { place } = JSON.parse(storage.read("save-parting") ?? storage.read("save"));
    return place === "island" ? [] : partsOf(place);
  } catch {
    return [];
  }
}

export function firstParts() {
  const link = linkInAddress();
  const save = query.scene in site.screens ? [] : partsOfSave();
  return ["title", ...partsOf(query.scene), ...(link ? partsOfLink(link) : []), ...save];
}

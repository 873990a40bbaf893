// The page's own few words, in the player's language.

import { site } from "./site.js";

export const query = Object.fromEntries(new URLSearchParams(location.search));

let language = "en";

export function word(name) {
  return site.words[language][name];
}

/** Use the first of these language tags that the game has. */
export function setLanguage(...tags) {
  const codes = tags.map((tag) => String(tag).toLowerCase().split(/[-_]/)[0]);
  language = codes.find((code) => Object.hasOwn(site.words, code)) ?? "en";
  document.documentElement.lang = language;
  document.title = word("title");
  document.getElementById("canvas").ariaLabel = word("title");
  document.getElementById("licences").textContent = word("licences");
}

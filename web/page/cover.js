// What covers the game while it loads, and when it fails.

import { takeFocus } from "./focus.js";
import { word } from "./words.js";

const PATIENCE_MS = 20000;

const ids = ["note", "lettering", "details", "retry", "lanterns"];
const [note, lettering, details, retry, lanterns] = ids.map((id) => document.getElementById(id));
let stallTimer;
let onShown;

/** Settles when the game's first frame shows. */
export const gameShown = new Promise((resolve) => (onShown = resolve));

/** An error whose message is a technical detail, and whose `reason` names a word for the player. */
export class Failure extends Error {
  constructor(reason, detail) {
    super(detail);
    this.reason = reason;
  }
}

export function state() {
  return document.body.dataset.state;
}

function tell(name, canRetry) {
  if (note.textContent === word(name)) return;
  note.textContent = word(name);
  // The usual line is shown in the game's own font, and its text is left for screen readers.
  lettering.hidden = name !== "loading" || !word("lettering");
  if (!lettering.hidden) lettering.src = word("lettering");
  retry.textContent = word("retry");
  retry.hidden = !canRetry;
}

/** Light a share of the lanterns. Some failed downloads signal nothing, so silence is noticed. */
export function showProgress(share) {
  if (state() !== "loading") return;
  tell("loading", false);
  lanterns.ariaValueNow = Math.floor(share * 100);
  [...lanterns.children].forEach((lantern, index, all) =>
    lantern.classList.toggle("lit", index <= share * (all.length - 1)),
  );
  clearTimeout(stallTimer);
  stallTimer = setTimeout(() => tell("stalled", true), PATIENCE_MS);
}

export function showGame() {
  if (state() !== "loading") return;
  clearTimeout(stallTimer);
  document.body.dataset.state = "running";
  takeFocus();
  onShown();
}

export function showFailure(error) {
  if (state() === "failed") return;
  clearTimeout(stallTimer);
  document.body.dataset.state = "failed";
  tell(error instanceof Failure ? error.reason : "crashed", true);
  details.textContent = error?.message ?? String(error);
  details.hidden = false;
  details.scrollTop = details.scrollHeight; // A traceback ends with its cause.
  retry.focus();
  console.error(details.textContent);
}

lettering.addEventListener("load", () => {
  lettering.style.width = `calc(${lettering.naturalWidth} * var(--px))`;
});
retry.addEventListener("click", () => location.reload());

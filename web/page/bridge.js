// `window.lantern`: all that game/host/browser.py can ask of the page, on either runtime.
// pygbag's runtime carries nothing but ASCII text safely, so all traffic is JSON, escaped.

import { silence, watchAudio } from "./audio.js";
import { keepAwake, watchWakeLock } from "./awake.js";
import { expectBacks, watchBack } from "./back.js";
import { showFailure, showGame, showProgress, state } from "./cover.js";
import { openDialog } from "./dialogs.js";
import { assetFailed, requestAsset, retryAsset, takeArrival } from "./download.js";
import { doze } from "./doze.js";
import { copy, offerFile, openInOwnTab, pickFile, watchFiles } from "./files.js";
import { watchFocus } from "./focus.js";
import { padName, pollGamepads } from "./gamepads.js";
import { toggleFullscreen } from "./gesture.js";
import { keyLabel, watchKeyboard } from "./keyboard.js";
import { lettering } from "./lettering.js";
import { forgetLink, linkInAddress, publicAddress, share, watchLinks } from "./links.js";
import { withParts } from "./parts.js";
import { watchPointers } from "./pointers.js";
import { quirks } from "./quirks.js";
import { screenChange, showPicture, watchScreen } from "./screen.js";
import { drain, send } from "./signals.js";
import { askToKeepStorage, saveOnHide, savePending, storage } from "./storage.js";
import { askText, closeText } from "./textbox.js";
import { query, setLanguage, visitor, word } from "./words.js";

let frameTime = performance.now();

/** The display's own timestamp, which jitters less than any clock read from Python. */
export function setFrameTime(milliseconds) {
  frameTime = milliseconds;
}

function encode(value) {
  const escape = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(/[\u007f-\uffff]/g, escape);
}

const services = {
  ...storage,
  ...withParts({ assetFailed, requestAsset, retryAsset }),
  askText,
  askToKeepStorage,
  closeText,
  copy,
  doze,
  keepAwake,
  keyLabel,
  lettering,
  offerFile,
  openInOwnTab,
  padName,
  pickFile,
  saveOnHide,
  setLanguage,
  share,
  toggleFullscreen,
  announce: (text) => void (document.getElementById("spoken").textContent = text),
  fail: (text) => showFailure(new Error(text)),
  log: (text) => console.error(text),
  expectBacks(count) {
    forgetLink(); // Or it would stay in the entry behind these, and open again on the way back.
    expectBacks(count);
  },
  showPicture(width, height, scale) {
    showPicture(width, height, scale);
    document.title = word("title"); // SDL has just named the page after its window.
  },
  today(now = new Date()) {
    return [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  },
  firstFrame() {
    performance.mark("first frame");
    forgetLink();
    showGame();
  },
  facts: () => ({
    query,
    quirks,
    link: linkInAddress(),
    address: publicAddress(),
    language: visitor.preferred,
    reducedMotion: matchMedia("(prefers-reduced-motion: reduce)").matches,
    touch: matchMedia("(pointer: coarse)").matches,
    fullscreen: Boolean(document.fullscreenEnabled),
  }),
};

const bridge = {
  /** Takes [service, ...arguments], and gives {value} or {error}. */
  call(request) {
    const [name, ...values] = JSON.parse(request);
    try {
      return encode({ value: services[name](...values) ?? null });
    } catch (error) {
      return encode({ error: `${error.name}: ${error.message}` });
    }
  },

  /** Gives [seconds, screen or null, late asset or null, signals]. */
  frame() {
    pollGamepads();
    return encode([frameTime / 1000, screenChange(), takeArrival(), drain()]);
  },

  publish(status) {
    window.game = { status: () => JSON.parse(status) };
  },
};

function hide() {
  savePending();
  silence();
  send("hide");
}

export function openPage() {
  setLanguage(visitor.language);
  showProgress(0);
  watchLinks(); // Before Back, which would take a link for a press.
  // These come before the keyboard, which lets no later listener hear a key.
  watchAudio();
  watchBack();
  watchWakeLock();
  watchKeyboard(() => state() === "running" && !openDialog());
  watchPointers();
  watchScreen();
  watchFiles();
  watchFocus();
  addEventListener("pagehide", hide);
  addEventListener("pageshow", (event) => event.persisted && send("show"));
  document.addEventListener("visibilitychange", () => (document.hidden ? hide() : send("show")));
  window.lantern = bridge;
}

// Lets a still menu go without display frames, which cost battery even when nothing is drawn.

import { padPlugged } from "./gamepads.js";
import { onSignal } from "./signals.js";

// Longer than the pacer's stall, which then counts one tick and does not see a slow display.
const NAP_MS = 300;

let drowsy = false;
let nap = null;

/** The game has nothing to do until something happens. This holds for the next frame only. */
export function doze() {
  drowsy = !padPlugged(); // A gamepad has no events, so it could not end a nap.
}

function wake() {
  if (!nap) return;
  clearTimeout(nap.timer);
  requestAnimationFrame(nap.callback);
  nap = null;
}

export function requestFrame(callback) {
  if (drowsy) nap = { callback, timer: setTimeout(wake, NAP_MS) };
  else requestAnimationFrame(callback);
  drowsy = false;
}

onSignal(wake);
addEventListener("resize", wake);

// Keeps SDL's sound running while the game is in view, and silent while it is not.

const ONE_SILENT_SAMPLE =
  "data:audio/wav;base64,UklGRiYAAABXQVZFZm10IBAAAAABAAEAQB8AAIA+AAACABAAZGF0YQIAAAAAAA==";

const contexts = [];
const primer = new Audio();

function wake() {
  if (document.hidden) return;
  // Not only once: after a call or a switch of apps, iOS leaves the context "interrupted".
  for (const context of contexts) if (context.state !== "running") context.resume().catch(() => {});
}

export function silence() {
  for (const context of contexts) context.suspend().catch(() => {});
}

export function watchAudio() {
  if (!window.AudioContext) return;
  // As in an iPhone's own games: the silent switch mutes it, and the player's podcast plays on.
  if (navigator.audioSession) navigator.audioSession.type = "ambient";
  // The first context stalls the page while the browser starts its sound service. Loading a file,
  // which is never played, starts that in the background while the game downloads.
  primer.src = ONE_SILENT_SAMPLE;
  // SDL makes its own context, and neither runtime has a public way to reach it.
  window.AudioContext = class extends AudioContext {
    constructor(...options) {
      super(...options);
      contexts.push(this);
    }
  };
  for (const type of ["pointerdown", "pointerup", "touchend", "keydown", "pageshow"]) {
    addEventListener(type, wake, true);
  }
  document.addEventListener("visibilitychange", () => (document.hidden ? silence() : wake()));
}

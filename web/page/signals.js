// What happened since the last frame, in the shape of game.host.base.Signal.

let queue = [];
let listener = () => {};

export function onSignal(callback) {
  listener = callback;
}

export function send(kind, name = "", x = 0, y = 0, pointer = 0, base64 = "") {
  queue.push([kind, name, x, y, pointer, base64]);
  listener();
}

export function drain() {
  const signals = queue;
  queue = [];
  return signals;
}

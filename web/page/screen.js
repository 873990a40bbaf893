// Measures the room for the picture, and shows the canvas on whole device pixels.

const canvas = document.getElementById("canvas");
const notches = document.getElementById("notches");

let measured = null; // Null once something may have changed it.
let picture = { width: 1, height: 1, scale: 1 };

function measure() {
  const ratio = devicePixelRatio;
  const { width, height } = notches.getBoundingClientRect();
  const style = getComputedStyle(notches);
  const insets = ["Left", "Top", "Right", "Bottom"].map((side) =>
    Math.ceil(parseFloat(style[`padding${side}`]) * ratio),
  );
  // A frame that its page has not laid out yet has no size.
  const pixels = (length) => Math.max(Math.round(length * ratio), 1);
  return { width: pixels(width), height: pixels(height), ratio, insets };
}

function place() {
  const { width, height, ratio } = measured ?? measure();
  const [wide, high] = [picture.width * picture.scale, picture.height * picture.scale];
  const css = (pixels) => `${pixels / ratio}px`;
  Object.assign(canvas.style, {
    left: css(Math.floor((width - wide) / 2)),
    top: css(Math.floor((height - high) / 2)),
    width: css(wide),
    height: css(high),
  });
}

/** The screen if it may have changed since the last call, or else null. */
export function screenChange() {
  if (measured?.ratio === devicePixelRatio) return null;
  measured = measure();
  place();
  return measured;
}

export function showPicture(width, height, scale) {
  picture = { width, height, scale };
  place();
}

/** Where a pointer is in the picture's pixels, which is outside it for a touch on a margin. */
export function toPicture({ clientX, clientY }) {
  const box = canvas.getBoundingClientRect();
  return [
    ((clientX - box.left) / box.width) * picture.width,
    ((clientY - box.top) / box.height) * picture.height,
  ];
}

export function watchScreen() {
  const forget = () => (measured = null);
  // Phones fire `resize` before a rotation's layout is final; an observer fires after it.
  new ResizeObserver(forget).observe(notches);
  addEventListener("resize", forget);
  // Turning a phone right round moves the notch and changes no size.
  screen.orientation?.addEventListener("change", forget);
}

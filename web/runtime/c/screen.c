// Puts SDL's picture on the canvas. SDL's own way makes each pixel opaque in JavaScript.
#include <emscripten.h>
#include <stdint.h>
#include <stdlib.h>

EM_JS(void, put_pixels, (int width, int height, uint32_t *pixels), {
  const bytes = new Uint8ClampedArray(HEAPU8.buffer, pixels, 4 * width * height);
  Module.canvas.getContext("2d").putImageData(new ImageData(bytes, width, height), 0, 0);
});

void show_picture(int width, int height, const uint32_t *pixels) {
  static uint32_t *opaque;
  opaque = realloc(opaque, width * height * sizeof *opaque);
  for (int i = 0; i < width * height; i++) opaque[i] = pixels[i] | 0xff000000;
  put_pixels(width, height, opaque);
}

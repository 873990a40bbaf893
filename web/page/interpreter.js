// Downloads the bundled runtime, compiling and inflating it as it arrives.

import { Failure } from "./cover.js";
import { download } from "./download.js";
import { instantiate, pythonOf } from "./python.js";
import { site } from "./site.js";

const SCRIPT = site.files["runtime/python.js"];
const CODE = site.files["runtime/python.wasm"];
const MEMORY = site.files["memory.bin"];
const WASM = "application/wasm";

function importScript({ url }) {
  return import(new URL(url, location.href)).catch(() => {
    throw new Failure("offline", url);
  });
}

/** What `use` makes of a file's response, while the file comes. */
async function stream(file, onBytes, use) {
  let result;
  function onResponse(response) {
    result = use(response);
    result.catch(() => {}); // A broken download is reported as that, not as this.
  }
  await download(file, { onBytes, onResponse });
  return result.catch((error) => {
    throw new Failure("unsupported", error.message);
  });
}

function compile(response) {
  // The browser caches machine code only for a response that it fetched itself.
  const usable = response.headers.get("Content-Type") === WASM;
  return WebAssembly.compileStreaming(
    usable ? response : new Response(response.body, { headers: { "Content-Type": WASM } }),
  );
}

async function inflate(response) {
  const inflated = response.body.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(inflated).arrayBuffer());
}

/** As many as `startInterpreter` will tell of. */
export const INTERPRETER_BYTES = CODE.bytes + MEMORY.bytes;

export async function startInterpreter(onBytes) {
  const [code, image, script] = await Promise.all([
    stream(CODE, onBytes, compile),
    stream(MEMORY, onBytes, inflate),
    importScript(SCRIPT),
  ]);
  performance.mark("interpreter downloaded");
  const canvas = document.getElementById("canvas");
  const page = (name, text) => window.lantern[name](text);
  return pythonOf(await instantiate(script.default, code, image, { canvas, page }));
}

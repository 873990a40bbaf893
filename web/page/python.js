// The page's side of web/runtime/c/bridge.c. The build uses it too, to make the memory image.

const PAGE_BYTES = 65536;
const BLOCK_BYTES = 4096;

/** Copies an image into memory. web/runtime/image.py has the format. */
function restore(memory, image) {
  const [count] = new Uint16Array(image.buffer, image.byteOffset, 1);
  const [blocks, ...places] = new Uint16Array(image.buffer, image.byteOffset + 2, count + 1);
  const lacking = blocks * BLOCK_BYTES - memory.buffer.byteLength;
  if (lacking > 0) memory.grow(Math.ceil(lacking / PAGE_BYTES));
  const bytes = new Uint8Array(memory.buffer);
  let from = 2 * (count + 2);
  for (const place of places) {
    bytes.set(image.subarray(from, (from += BLOCK_BYTES)), place * BLOCK_BYTES);
  }
}

/**
 * An instance of the runtime. `create` is Emscripten's script, and `code` the compiled module.
 * Given an `image` of its memory, it goes on from where the build left it.
 */
export async function instantiate(create, code, image, options) {
  let fail;
  const failure = new Promise((_, reject) => (fail = reject));

  async function start(imports) {
    const { exports } = await WebAssembly.instantiate(code, imports);
    if (!image) return { exports };
    restore(exports.memory, image);
    // C's constructors have run already, and their results are in the image.
    return { exports: { ...exports, __wasm_call_ctors: exports.unpack_image } };
  }
  const instantiateWasm = (imports, done) => void start(imports).then(done, fail);
  return Promise.race([create({ ...options, instantiateWasm }), failure]);
}

/** All that the page, and a developer at its console, can ask of an instance. */
export function pythonOf(runtime) {
  function call(name, text) {
    // Not on the stack, which a long text would overflow.
    const address = runtime.stringToNewUTF8(text);
    const answer = runtime.ccall("call_python", "string", ["string", "number"], [name, address]);
    runtime._free(address);
    const { value, error } = JSON.parse(answer || '{"error": "Python could not answer"}');
    if (error) throw new Error(error);
    return value;
  }
  return {
    FS: runtime.FS,
    /** Gives the value of the last statement, if it is an expression. Throws Python's error. */
    runPython: (source) => call("run", source),
    /** Runs main.py, which schedules the game. */
    begin: () => call("begin", ""),
    /** Runs one frame of the game, and gives whether there will be another. */
    advance: () => call("advance", ""),
    heap: () => ({ size: runtime.HEAPU8.length, used: runtime._bytes_in_use() }),
  };
}

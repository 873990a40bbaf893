// Starts the runtime under Node, runs a script in it, and writes out its memory. See image.py.

import fs from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { instantiate, pythonOf } from "../page/python.js";

const [linked, library, work] = process.argv.slice(2);

// No time or chance of this machine's gets into the image, so the same game gives the same bytes.
Date.now = performance.now = () => 0;
crypto.getRandomValues = (bytes) => bytes.fill(0);

// The script is made for a page, and names these as it loads.
globalThis.window = globalThis.document = {};

function copy(FS, from, to) {
  FS.mkdirTree(to);
  for (const name of fs.readdirSync(from).sort()) {
    if (fs.statSync(join(from, name)).isDirectory()) copy(FS, join(from, name), `${to}/${name}`);
    else FS.writeFile(`${to}/${name}`, fs.readFileSync(join(from, name)));
  }
}

const { default: create } = await import(pathToFileURL(join(linked, "python.mjs")));
const code = new WebAssembly.Module(fs.readFileSync(join(linked, "python.wasm")));
const runtime = await instantiate(create, code, null, {});
copy(runtime.FS, library, "/lib");
copy(runtime.FS, join(work, "game"), "/game/assets");
runtime._start();
try {
  const answer = pythonOf(runtime).runPython(fs.readFileSync(join(work, "prepare.py"), "utf8"));
  fs.writeFileSync(join(work, "answer.json"), JSON.stringify(answer));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
const end = runtime._pack_image();
fs.writeFileSync(join(work, "memory"), runtime.HEAPU8.subarray(0, end));

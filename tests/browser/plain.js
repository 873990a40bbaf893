// Python as pygbag's users meet it, but from our own server. It keeps pygbag's rules that
// `asyncio.run` adds a task and returns, and that `js` is the page's window.

import { instantiate, pythonOf } from "./python.js";
import create from "./runtime/python.js";

export const get = async (url) => new Uint8Array(await (await fetch(url)).arrayBuffer());

export async function startPython() {
  const code = await WebAssembly.compile(await get("runtime/python.wasm"));
  const memory = (await fetch("memory.bin")).body;
  const image = await new Response(memory.pipeThrough(new DecompressionStream("gzip"))).bytes();
  const canvas = document.getElementById("canvas");
  const page = (name, text) => (name === "eval" ? String((0, eval)(text)) : lantern[name](text));
  const python = pythonOf(await instantiate(create, code, image, { canvas, page }));
  python.runPython(`
import _page, asyncio, js, random, sys
sys.path.clear()
js.eval = lambda script: _page.call("eval", script)
if js.eval("typeof lantern") == "undefined":
    del js.lantern
tasks = []
def advance():
    for task in list(tasks):
        try:
            task.send(None)
        except StopIteration:
            tasks.remove(task)
asyncio.run, asyncio.advance = tasks.append, advance
random.seed(1)
`);
  function frame() {
    python.advance();
    requestAnimationFrame(frame);
  }
  requestAnimationFrame(frame);
  return (window.pyodide = python);
}

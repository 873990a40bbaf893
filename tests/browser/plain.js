// Python as pygbag's users meet it, but from our own server: whole Pyodide, whole pygame, and
// pygbag's rules that `asyncio.run` returns at once and that `sleep(0)` is one display frame.

import { loadPyodide } from "./pyodide.mjs";

export const get = async (url) => (await fetch(url)).arrayBuffer();

export async function startPython() {
  const [python, pygame] = await Promise.all([loadPyodide(), get("pygame.zip")]);
  python.unpackArchive(pygame, "zip", { extractDir: "/lib/python3.13/site-packages" });
  python.canvas.setCanvas2D(document.getElementById("canvas"));
  window.nextFrame = () => new Promise((resolve) => requestAnimationFrame(resolve));
  window.pyodide = python;
  python.runPython(`
import asyncio, js, random
async def one_frame(seconds):
    await js.nextFrame()
asyncio.sleep = one_frame
asyncio.run = asyncio.ensure_future
random.seed(1)
`);
  return python;
}

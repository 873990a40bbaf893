// A model of pygbag's hosted loader, with the habits that the page has to guard against.
// It shows that the page keeps its side of the contract, not that the real loader keeps its own.

import { get, startPython } from "./plain.js";

const script = document.querySelector("script[data-python]");

addEventListener("error", (event) => alert(event.message));
addEventListener("unhandledrejection", (event) => alert(event.reason));
if (!window.BrowserFS) console.error("BrowserFS not found");
if (!document.getElementById("canvas3d")) {
  const sheet = '<canvas style="position: fixed; width: 100%; height: 100%"></canvas>';
  document.body.insertAdjacentHTML("beforeend", sheet);
}
window.Module = { PyConfig: { argv: location.search.split("&") } };
window.custom_onload?.();
if (Module.PyConfig.argv.join("")) throw new Error("The query was taken for a command line.");

// It garbles text that is not ASCII, and mistakes other values.
for (const [name, call] of Object.entries(lantern)) {
  lantern[name] = (...values) => {
    const result = call(...values);
    for (const text of [...values, result ?? ""]) {
      if (typeof text !== "string" || /[^\0-\x7f]/.test(text)) throw new Error(`Garbled: ${text}`);
    }
    return result;
  };
}

const python = await startPython();
window.download = async (url) => python.FS.writeFile(`/${url}`, await get(url));
python.runPython(`
import asyncio, contextlib, js, os, sys, types

@contextlib.asynccontextmanager
async def fopen(url, mode):
    js.eval(f"download({url!r})")
    while not os.path.exists(f"/{url}"):
        await asyncio.sleep(0)
    with open(f"/{url}", mode) as file:
        yield file

class Config:
    PKG_BASE_DEFAULT = "the hosted packages"
    # As the loader leaves it on a page at localhost, port 8000. Nothing is fetched from there.
    pkg_repolist = [{"-CDN-": "the page's own server"}]

async def pip_install(name):
    return name == "pygame" and Config.pkg_repolist[0]["-CDN-"] == Config.PKG_BASE_DEFAULT

sys.modules["platform"] = types.SimpleNamespace(window=js, fopen=fopen)
aio = sys.modules["aio"] = types.ModuleType("aio")
aio.pep0723 = types.SimpleNamespace(pip_install=pip_install, Config=Config)
sys.modules["aio.pep0723"] = aio.pep0723
`);
python.runPython(`exec(${JSON.stringify(script.textContent)}, {})`);

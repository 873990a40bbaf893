// Starts Pyodide from downloads that the page owns, and so can count, order and see fail.

import { Failure } from "./cover.js";
import { download } from "./download.js";
import { site } from "./site.js";

const WASM = "application/wasm";

function importScript({ url }) {
  return import(new URL(url, location.href)).catch(() => {
    throw new Failure("offline", url);
  });
}

/** Compile the interpreter as it arrives. */
async function compile(onBytes) {
  let compiling;
  function onResponse(response) {
    // The browser caches machine code only for a response that it fetched itself.
    const usable = response.headers.get("Content-Type") === WASM;
    compiling = WebAssembly.compileStreaming(
      usable ? response : new Response(response.body, { headers: { "Content-Type": WASM } }),
    );
    compiling.catch(() => {}); // A broken download is reported as that, not as this.
  }
  await download(site.files.interpreter, { onBytes, onResponse });
  return compiling.catch((error) => {
    throw new Failure("unsupported", error.message);
  });
}

export async function startInterpreter(onBytes) {
  const [module, library, { loadPyodide }] = await Promise.all([
    compile(onBytes),
    download(site.files.library, { onBytes }),
    importScript(site.files.loader),
    importScript(site.files.glue),
  ]);
  performance.mark("interpreter downloaded");

  // Pyodide has no way to be given these two files, and waits for ever if its own fetch fails.
  const { fetch } = window;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      window.fetch = async (url) => new Response(String(url).endsWith(".zip") ? library : null);
      WebAssembly.instantiateStreaming = (_, imports) =>
        WebAssembly.instantiate(module, imports).then((instance) => ({ module, instance }), reject);
      loadPyodide({
        indexURL: "runtime/",
        lockFileContents: site.lock,
        packageBaseUrl: "runtime/",
      }).then(resolve, reject);
    });
  } finally {
    window.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

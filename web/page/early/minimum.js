// Turns away a browser that cannot run the game. ES5, so that any browser can read this far.

function compilesAtOnce(sections) {
  return new WebAssembly.Module(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0].concat(sections)));
}

// Each gives nothing, or throws, where the browser lacks it.
var NEEDS = {
  "WebAssembly vectors": function () {
    return compilesAtOnce([1, 5, 1, 96, 0, 1, 123]); // One function type, which gives a v128.
  },
  "DecompressionStream": function () {
    return new DecompressionStream("gzip");
  },
  "Object.hasOwn": function () {
    return Object.hasOwn;
  },
  "dialog": function () {
    return window.HTMLDialogElement;
  }
};

var lacking = Object.keys(NEEDS).filter(function (name) {
  try {
    return !NEEDS[name]();
  } catch (error) {
    return true;
  }
});

if (lacking.length) {
  var words = site.words[lanternVisitor.language];
  document.documentElement.lang = lanternVisitor.language;
  document.title = words.title;
  document.body.setAttribute("data-state", "failed");
  document.getElementById("note").textContent = words.unsupported + "\n" + words.minimum;
  console.error("This browser lacks: " + lacking.join(", "));
  // The rest of the page becomes unseen text, so none of its scripts is parsed or fetched.
  document.write("<plaintext hidden>");
}

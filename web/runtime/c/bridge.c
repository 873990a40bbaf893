// All that passes between Python and the page: text each way, and a call for each frame.
// The other sides are web/runtime/light/js.py, light/_console.py and web/page/python.js.
#include <Python.h>
#include <emscripten.h>
#include <malloc.h>

EM_JS_DEPS(bridge, "$stringToNewUTF8,$UTF8ToString");

// Gives NULL if the page's function throws, as an exception must not unwind the interpreter.
EM_JS(char *, call_page, (const char *name, const char *text), {
  try {
    return stringToNewUTF8(Module.page(UTF8ToString(name), UTF8ToString(text)) ?? "");
  } catch (error) {
    console.error(error);
    return 0;
  }
});

static PyObject *call(PyObject *module, PyObject *arguments) {
  const char *name, *text = "";
  if (!PyArg_ParseTuple(arguments, "s|s", &name, &text)) return NULL;
  char *answer = call_page(name, text);
  if (!answer) return PyErr_Format(PyExc_RuntimeError, "the page's %s() failed", name);
  PyObject *result = PyUnicode_FromString(answer);
  free(answer);
  return result;
}

PyObject *PyInit__page(void) {
  static PyMethodDef methods[] = {{"call", call, METH_VARARGS}, {NULL}};
  static PyModuleDef module = {PyModuleDef_HEAD_INIT, "_page", NULL, -1, methods};
  return PyModule_Create(&module);
}

// Calls a function of `_console` with a text. The answer lasts until the next call.
EMSCRIPTEN_KEEPALIVE const char *call_python(const char *name, const char *text) {
  static PyObject *console, *answer;
  if (!console) console = PyImport_ImportModule("_console");
  PyObject *result = console ? PyObject_CallMethod(console, name, "s", text) : NULL;
  Py_XSETREF(answer, result);
  if (answer) return PyUnicode_AsUTF8(answer);
  PyErr_Print();
  return NULL;
}

EMSCRIPTEN_KEEPALIVE size_t bytes_in_use(void) { return mallinfo().uordblks; }

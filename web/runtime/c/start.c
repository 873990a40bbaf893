// Starts the interpreter. Only the build calls this: a page is given the memory that results.
#include <Python.h>
#include <emscripten.h>
#include <pycore_import.h>

#define CORE MODULE(_ast) MODULE(_imp) MODULE(_page) MODULE(_string) MODULE(_tokenize)

#define MODULE(name) PyObject *PyInit_##name(void);
CORE MODULES MODULE(base)
#undef MODULE
PyObject *PyMarshal_Init(void), *_PyWarnings_Init(void);

// In place of Modules/config.c. recipe.py defines MODULES.
#define MODULE(name) {#name, PyInit_##name},
struct _inittab _PyImport_Inittab[] = {
    CORE MODULES
    {"_warnings", _PyWarnings_Init},
    {"builtins", NULL},
    {"marshal", PyMarshal_Init},
    {"pygame.base", PyInit_base},  // Which holds all of pygame's modules.
    {"sys", NULL},
    {NULL},
};

// In place of Python/frozen.c. The import system is read from files, and so is not shipped twice.
static struct _frozen bootstrap[] = {{"_frozen_importlib"}, {"_frozen_importlib_external"}, {NULL}};
static const struct _module_alias no_aliases[] = {{NULL}};
const struct _frozen *_PyImport_FrozenBootstrap = bootstrap;
const struct _frozen *_PyImport_FrozenStdlib = bootstrap + 2;
const struct _frozen *_PyImport_FrozenTest = bootstrap + 2;
const struct _frozen *PyImport_FrozenModules = NULL;
const struct _module_alias *_PyImport_FrozenAliases = no_aliases;

// In place of Modules/getpath.c, as there is no installation to search for.
PyStatus _PyConfig_InitPathConfig(PyConfig *config, int compute) { return PyStatus_Ok(); }

static void freeze(struct _frozen *module, const char *path) {
  enum { PYC_HEADER = 16, ROOM = 1 << 17 };
  unsigned char *code = malloc(ROOM);
  FILE *file = fopen(path, "rb");
  fseek(file, PYC_HEADER, SEEK_SET);
  module->size = fread(code, 1, ROOM, file);
  module->code = code;
  fclose(file);
}

EMSCRIPTEN_KEEPALIVE void start(void) {
  freeze(&bootstrap[0], "/lib/importlib/_bootstrap.pyc");
  freeze(&bootstrap[1], "/lib/importlib/_bootstrap_external.pyc");

  PyPreConfig early;
  PyPreConfig_InitIsolatedConfig(&early);
  early.utf8_mode = 1;
  Py_PreInitialize(&early);

  PyConfig config;
  PyConfig_InitIsolatedConfig(&config);
  config.site_import = config.write_bytecode = config.buffered_stdio = config.code_debug_ranges = 0;
  config.use_hash_seed = 1;  // So that the same game gives the same image.
  config.module_search_paths_set = 1;
  PyWideStringList_Append(&config.module_search_paths, L"/lib");
  wchar_t **places[] = {&config.prefix, &config.base_prefix, &config.exec_prefix,
                        &config.base_exec_prefix, &config.executable, &config.platlibdir, NULL};
  for (wchar_t ***place = places; *place; place++) PyConfig_SetString(&config, *place, L"");
  PyStatus status = Py_InitializeFromConfig(&config);
  if (PyStatus_Exception(status)) Py_ExitStatusException(status);
  PyConfig_Clear(&config);
  // A RecursionError must come before the browser's own stack runs out, which nothing survives.
  PyThreadState_Get()->c_recursion_remaining = 600;

  for (struct _frozen *module = bootstrap; module->name; module++) {
    free((void *)module->code);
    *module = (struct _frozen){NULL};
  }
}

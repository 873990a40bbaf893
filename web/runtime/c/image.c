// Readies the memory for its download, and for use after it. What is not in use is wiped, and
// what is as good as random to gzip, but quick to work out again, is left out.
#include <Python.h>
#include <emscripten.h>
#include <emscripten/stack.h>
#include <pycore_interp.h>
#include <pycore_obmalloc.h>
#include <unistd.h>

void malloc_inspect_all(void (*visit)(void *, void *, size_t, void *), void *);

static uintptr_t *strings;  // The interned ones, each as its distance from the one before.
static size_t string_count;

static int by_address(const void *a, const void *b) { return *(intptr_t *)a - *(intptr_t *)b; }

static PyObject *interned(void) {
  return PyInterpreterState_Get()->cached_objects.interned_strings;
}

// Empties the table of interned strings, whose two references to each are not counted.
static void pack_strings(void) {
  strings = malloc(PyDict_GET_SIZE(interned()) * sizeof *strings);
  PyObject *string;
  for (Py_ssize_t at = 0; PyDict_Next(interned(), &at, &string, NULL);) {
    strings[string_count++] = (uintptr_t)Py_NewRef(Py_NewRef(string));
    ((PyASCIIObject *)string)->hash = -1;
  }
  PyDict_Clear(interned());
  qsort(strings, string_count, sizeof *strings, by_address);
  for (size_t i = string_count - 1; i > 0; i--) strings[i] -= strings[i - 1];
}

static void unpack_strings(void) {
  uintptr_t address = 0;
  for (size_t i = 0; i < string_count; i++) {
    PyObject *string = (PyObject *)(address += strings[i]);
    if (PyDict_SetItem(interned(), string, string)) abort();  // Which hashes it again.
    Py_DECREF(string);
    Py_DECREF(string);
  }
  free(strings);
}

// The collector's ring of frozen objects, which is nearly all of them.
static PyGC_Head *frozen(void) { return &PyInterpreterState_Get()->gc.permanent_generation.head; }

// Puts the ring in order of address, and leaves each link with only its distance to the next.
static void pack_ring(void) {
  size_t count = 0;
  for (PyGC_Head *link = _PyGCHead_NEXT(frozen()); link != frozen(); link = _PyGCHead_NEXT(link))
    count++;
  PyGC_Head **links = malloc(count * sizeof *links), *link = frozen();
  for (size_t i = 0; i < count; i++) links[i] = link = _PyGCHead_NEXT(link);
  qsort(links, count, sizeof *links, by_address);
  link = frozen();
  for (size_t i = 0; i <= count; i++) {
    PyGC_Head *next = i < count ? links[i] : frozen();
    link->_gc_next = (uintptr_t)next - (uintptr_t)link;
    _PyGCHead_SET_PREV(link, NULL);
    link = next;
  }
  free(links);
}

static void unpack_ring(void) {
  PyGC_Head *link = frozen();
  do {
    PyGC_Head *next = (PyGC_Head *)(link->_gc_next += (uintptr_t)link);
    _PyGCHead_SET_PREV(next, link);
    link = next;
  } while (link != frozen());
}

static void wipe(void *start, void *end) {
  if (start < end) memset(start, 0, (char *)end - (char *)start);
}

static void wipe_chunk(void *start, void *end, size_t used, void *_) {
  if (!used) wipe(start, end);
}

static void wipe_pool(poolp pool) {
  // A free block begins with the address of the next.
  for (pymem_block *block = pool->freeblock; block; block = *(pymem_block **)block)
    wipe(block + sizeof block, block + INDEX2SIZE(pool->szidx));
  wipe((char *)pool + pool->nextoffset, (char *)pool + POOL_SIZE);
}

static void wipe_unused(void) {
  struct _obmalloc_mgmt *all = &PyInterpreterState_Get()->obmalloc->mgmt;
  for (struct arena_object *arena = all->arenas; arena < all->arenas + all->maxarenas; arena++) {
    if (!arena->address) continue;
    pymem_block *pool = _Py_ALIGN_UP(arena->address, POOL_SIZE);
    wipe((void *)arena->address, pool);
    for (; pool < arena->pool_address; pool += POOL_SIZE) wipe_pool((poolp)pool);
    wipe(pool, (void *)(arena->address + ARENA_SIZE));
  }
  malloc_inspect_all(wipe_chunk, NULL);
  wipe((void *)emscripten_stack_get_end(), (void *)emscripten_stack_get_current());
}

// Python cannot run again until `unpack_image`. Gives the size of the image.
EMSCRIPTEN_KEEPALIVE size_t pack_image(void) {
  PyType_ClearCache();
  pack_strings();
  pack_ring();
  wipe_unused();
  return (size_t)sbrk(0);
}

EMSCRIPTEN_KEEPALIVE void unpack_image(void) {
  unpack_ring();
  unpack_strings();
}

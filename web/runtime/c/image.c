// Wipes the memory that is not in use, whose leavings would otherwise be downloaded.
#include <Python.h>
#include <emscripten.h>
#include <emscripten/stack.h>
#include <pycore_interp.h>
#include <pycore_obmalloc.h>
#include <unistd.h>

void malloc_inspect_all(void (*visit)(void *, void *, size_t, void *), void *);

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

// Gives the number of bytes from the start of memory that hold anything.
EMSCRIPTEN_KEEPALIVE size_t wipe_unused(void) {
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
  return (size_t)sbrk(0);
}

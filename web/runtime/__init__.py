"""The bundled runtime: CPython, pygame-ce and SDL, cut to the game and linked as one."""

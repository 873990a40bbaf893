"""The bundled Python runtime: Pyodide, with pygame-ce compiled for it."""

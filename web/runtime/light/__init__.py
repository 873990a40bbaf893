"""The bundled runtime's own Python modules. library.py gives the name that each ships under."""

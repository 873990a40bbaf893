"""Modules that the bundled runtime ships in place of slower ones. library.py says for which."""

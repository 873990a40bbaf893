"""Pushing crates onto marks: the board, play with undo, routes, and a solver."""

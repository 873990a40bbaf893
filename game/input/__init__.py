"""Turns keys, gamepad and pointers into one value a tick."""

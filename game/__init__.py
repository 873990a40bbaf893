"""Lantern Parade. docs/architecture.md is the way in."""

__version__ = "1.0.0"

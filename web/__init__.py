"""Builds the static site. docs/browser.md describes the result."""

"""Reads the text files of assets/ into rules objects. Errors name file, line and cause."""

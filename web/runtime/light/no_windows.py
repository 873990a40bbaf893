"""In place of `ntpath`, which `pathlib` imports only to tell its Windows paths from the rest."""

"""The lists of puzzles: the storehouse's own, and the collections that a player brings."""

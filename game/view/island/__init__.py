"""The island seen from above: ground, scenery, light, walkers and what points the way."""

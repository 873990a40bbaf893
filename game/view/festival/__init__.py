"""The ending: the village at night, the parade, the sky, and the credits."""

"""The game itself: pure, deterministic functions from a state and an intent to the next state."""

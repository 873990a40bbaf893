"""Picture and sound. Reads the rules' state and never writes it."""

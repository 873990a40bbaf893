"""Things to wear: choosing them, and hearing of a new one."""

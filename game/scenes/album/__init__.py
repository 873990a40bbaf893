"""The album: its pages, and the news of what goes into it."""

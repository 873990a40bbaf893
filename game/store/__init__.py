"""What players keep: saves, settings, replays and collections, each with a version."""

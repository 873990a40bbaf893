"""Renders the text in assets/sound to Ogg files: `python -m assets.tools.sound`."""

"""Draws a platform stage. `view.StageView` puts the parts together."""

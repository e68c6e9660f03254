"""Edges to presses and knocks."""

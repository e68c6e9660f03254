"""Presses and time to actions, one scene a file."""

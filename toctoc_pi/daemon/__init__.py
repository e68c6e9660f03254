"""Runs the kit on the real clock: a referee thread, the drawing main thread, and a saver."""

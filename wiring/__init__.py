"""The kit's circuits and drawings. `python -m wiring.draw` remakes the drawings."""

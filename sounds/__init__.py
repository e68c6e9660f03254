"""Sound effects and voices, installed as `toctoc_pi.sounds`."""

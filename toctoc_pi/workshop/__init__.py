"""What helps to build a kit: checks of a Pi, and printable parts."""

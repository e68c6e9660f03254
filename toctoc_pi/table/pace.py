"""Every time by which the table plays."""

MAX_HEAD_START_US = 2_000_000

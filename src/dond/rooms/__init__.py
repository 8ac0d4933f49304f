"""Rooms: a series of matches under one code. This is plain Python, with no clock and no I/O."""

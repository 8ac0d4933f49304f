"""Rooms: a series of matches under one code, kept as a log that only grows."""

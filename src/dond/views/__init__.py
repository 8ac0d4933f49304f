"""A room and a language in, and what a screen draws out. No closed case is ever in it."""

"""The rules: no clock, no I/O, no randomness and no secret. Clauses are named as in docs/rules.md."""

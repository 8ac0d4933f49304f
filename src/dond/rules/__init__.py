"""The rules: no clock, no I/O, no randomness and no secret. docs/rules.md names the clauses."""

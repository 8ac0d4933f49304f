"""The whole API, with no transport: a request in, an answer out. It has no thread and no file."""

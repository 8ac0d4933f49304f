"""The shell that serves the game: Starlette and uvicorn, SQLite, workers, and the network."""

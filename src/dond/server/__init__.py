"""The HTTP API, live updates, and the page in static/."""

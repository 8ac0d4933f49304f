"""The game in words, for the terminal, the browser's log and screen readers alike."""

"""The routes. Importing a module adds its own to `ENDPOINTS`."""

from dond.server.routes import (
    audience,
    boards,
    coach,
    console,
    contract,
    guests,
    invites,
    organiser,
    pages,
)

__all__ = [
    "audience",
    "boards",
    "coach",
    "console",
    "contract",
    "guests",
    "invites",
    "organiser",
    "pages",
]

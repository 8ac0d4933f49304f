"""The routes. Importing a module adds its own to `ENDPOINTS`."""

from dond.web.routes import contract, guests, invites, organiser, pages

__all__ = ["contract", "guests", "invites", "organiser", "pages"]

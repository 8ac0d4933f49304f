"""The routes. Importing a module adds its own to `ENDPOINTS`."""

from dond.web.routes import coach, contract, guests, invites, organiser, pages

__all__ = ["coach", "contract", "guests", "invites", "organiser", "pages"]

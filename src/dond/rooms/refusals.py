"""Why a room says no. Each kind has a status, and programs may rely on the codes."""

from dond.rules.errors import DondError


class Refusal(DondError):
    status = 422

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class Unknown(Refusal):
    status = 401


class NotYours(Refusal):
    status = 403


class Missing(Refusal):
    status = 404


class NotNow(Refusal):
    status = 409


class TooLarge(Refusal):
    status = 413


class TooMany(Refusal):
    status = 429


class Unavailable(Refusal):
    status = 503

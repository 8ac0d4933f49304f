"""Every route. One reads a body, calls a command or a view, and holds no rule of its own."""

from dond.service.routes import (
    boards,
    coach,
    draw,
    home,
    imports,
    matches,
    pictures,
    play,
    questions,
    quiz,
    reports,
    seats,
    tomorrow,
    votes,
)

ROUTES = [
    route
    for part in (
        home,
        imports,
        matches,
        pictures,
        seats,
        play,
        votes,
        quiz,
        draw,
        reports,
        coach,
        boards,
        questions,
        tomorrow,
    )
    for route in part.routes
]

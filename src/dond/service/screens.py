"""Those who watch a room. A view is made once for each language in use."""

from collections.abc import Callable
from typing import TypeAlias

from dond.rooms.schedule import Moment
from dond.views.room import render
from dond.words.language import Language

Screen: TypeAlias = Callable[[str | None], None]  # Takes each view, or None for goodbye.


class Views(dict[Language, bytes]):
    """Of one moment, each made when it is first wanted."""

    def __init__(self, moment: Moment) -> None:
        self.moment = moment

    def __missing__(self, language: Language) -> bytes:
        self[language] = view = render(self.moment, language)
        return view


class Screens:
    def __init__(self) -> None:
        self._by_language: dict[Language, set[Screen]] = {}
        self._devices: dict[Screen, str] = {}

    def __len__(self) -> int:
        return len(self._devices)

    @property
    def devices(self) -> frozenset[str]:
        return frozenset(self._devices.values())

    def identify(self, screen: Screen, device: str) -> None:
        self._devices[screen] = device

    def add(self, screen: Screen, language: Language) -> None:
        self._by_language.setdefault(language, set()).add(screen)
        self._devices[screen] = ""

    def remove(self, screen: Screen, language: Language) -> None:
        self._by_language[language].remove(screen)
        del self._devices[screen]
        if not self._by_language[language]:
            del self._by_language[language]

    def show(self, views: Views) -> None:
        for language, screens in self._by_language.items():
            view = views[language].decode()
            for screen in screens:
                screen(view)

    def say_goodbye(self) -> None:
        for screen in list(self._devices):
            screen(None)

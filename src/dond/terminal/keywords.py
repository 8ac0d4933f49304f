"""The words that can be typed: in English always, and in the typist's own language too."""

import unicodedata

from dond.rules.message import msg_in
from dond.words.language import Language

_WORDS = (
    # Translators: Keep each word to type short, and unlike the others. This opens a case by chance.
    msg_in("typed in the terminal", "any"),
    msg_in("typed in the terminal", "deal"),
    msg_in("typed in the terminal", "no deal"),
    msg_in("typed in the terminal", "yes"),
    msg_in("typed in the terminal", "no"),
    msg_in("typed in the terminal", "keep"),
    msg_in("typed in the terminal", "swap"),
    # Translators: After a deal, go straight to the end of the game.
    msg_in("typed in the terminal", "skip"),
    msg_in("typed in the terminal", "pass"),
    # Translators: One word, typed before an amount, for a paid guess.
    msg_in("typed in the terminal", "pay"),
    msg_in("typed in the terminal", "gamble"),
    msg_in("typed in the terminal", "buy"),
    msg_in("typed in the terminal", "rules"),
    msg_in("typed in the terminal", "board"),
    msg_in("typed in the terminal", "opened"),
    msg_in("typed in the terminal", "offers"),
    msg_in("typed in the terminal", "scores"),
    msg_in("typed in the terminal", "hint"),
    msg_in("typed in the terminal", "fees"),
    msg_in("typed in the terminal", "caution"),
    msg_in("typed in the terminal", "help"),
    msg_in("typed in the terminal", "quit"),
)


def keywords(typist: Language) -> dict[str, str]:
    """What this person types for each English word."""
    return {word.text: typist.say(word) for word in _WORDS}


def with_english_keyword(typed: str, typist: Language) -> str:
    """The line, with the word that it begins with in English. Accents may be left out."""
    words = typed.casefold().rstrip("! ").split()
    known = {_bare(own): english for english, own in keywords(typist).items()}
    for length in range(len(words), 0, -1):
        if english := known.get(_bare(" ".join(words[:length]))):
            return " ".join([english, *words[length:]])
    return " ".join(words)


def _bare(word: str) -> str:
    letters = unicodedata.normalize("NFKD", word.casefold().replace("’", "'"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))

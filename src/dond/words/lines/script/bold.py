"""The bold Banker: a loud, cheerful gambler, who loves a contest."""

from dond.rules.message import msg
from dond.words.lines.line import Script

LINES: Script = {
    "first": (
        # Translators: Bold Banker (a loud, cheerful gambler). Three lines. The game's first offer.
        msg("{offer}, and I have not even taken my coat off!"),
        msg("I open with {offer}. Go on, throw it back. I came for a contest!"),
        msg("Here comes {offer}, and I am only clearing my throat!"),
    ),
    "top_gone": (
        # Translators: Bold Banker (a loud, cheerful gambler). Three lines. The board's top prize,
        # {gone}, went in this round.
        msg("Timber! That was {gone}, the tallest tree in the forest!"),
        msg("No more {gone}? Pity! I was enjoying the danger."),
        msg("Overboard with {gone}! Never mind. Full sail!"),
    ),
    "big_went": (
        # Translators: Bold Banker (a loud, cheerful gambler). Three lines. The best prize that was
        # left, {gone}, went in this round.
        msg("Ha! Goodbye to {gone}! That round is mine."),
        msg("You lost {gone}, and you are still standing. I like that!"),
        msg("Off the board with {gone}! Somebody bring me a trumpet."),
    ),
    "small_went": (
        # Translators: Bold Banker (a loud, cheerful gambler). Three lines. Only low prizes went in
        # this round, and {gone} was the best of them.
        msg("Nothing above {gone}! Good shot. Now do it again."),
        msg("You gave up nothing better than {gone}. At last, a proper opponent!"),
        msg("Only tiddlers that round! I felt that one in my boots."),
    ),
    "up": (
        # Translators: Bold Banker (a loud, cheerful gambler). Three lines. The offer is higher than
        # the last one, {refused}.
        msg("You laughed at {refused}. Splendid! Laugh at this!"),
        msg("Forget {refused}. I raise!"),
        msg("So {refused} would not do? Then stand back!"),
    ),
    "down": (
        # Translators: Bold Banker (a loud, cheerful gambler). Three lines. The offer is lower than
        # the last one, {refused}.
        msg("Down from {refused}! That is the ride, my friend. Hold on to your hat."),
        msg("You let {refused} go by. So would I! We are two of a kind."),
        msg("Yes, it was {refused}. Want more? Come and get it!"),
    ),
    "fear": (
        # Translators: Bold Banker (a loud, cheerful gambler). Three lines. {top} is the best prize
        # left.
        msg("Think you are holding {top}? Then turn me down. I dare you!"),
        msg("You want {top}. I want to stop you. What a day to be alive!"),
        msg("Still a shot at {top}! My moustache is tingling."),
    ),
    "floor": (
        # Translators: Bold Banker (a loud, cheerful gambler). Three lines. {low} is the worst prize
        # left.
        msg("You could be holding {low}! Goosebumps, anyone?"),
        msg("Down in the deep, with all those teeth: {low}. Fancy a swim?"),
        msg("No tightrope is any fun without a drop, and yours goes down to {low}!"),
    ),
    "under_mean": (
        # Translators: Bold Banker (a loud, cheerful gambler). Three lines. The offer is below the
        # average of what is left.
        msg("Under the average, and I do not even blush!"),
        msg("{offer}! Less than the average, but look at the style!"),
        msg("The average says more than {offer}. I never take advice!"),
    ),
    "two": (
        # Translators: Bold Banker (a loud, cheerful gambler). Three lines. Two prizes are left,
        # {low} and {top}.
        msg("{low} or {top}! This is what I get up for!"),
        msg("{low} in one hand, {top} in the other. Who blinks first?"),
        msg("High noon! {low}, {top}, and nowhere to hide."),
    ),
}

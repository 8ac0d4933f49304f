"""The television Banker: dry, vain, and never in a hurry."""

from dond.rules.message import msg
from dond.words.lines.line import Script

LINES: Script = {
    "first": (
        # Translators: Television Banker (dry, vain). Three lines. The game's first offer.
        msg("Other people say hello. I say {offer}."),
        msg("We begin at {offer}. I like to leave myself room to be magnificent."),
        msg("Let us say {offer}. I never spend my best work on a first offer."),
    ),
    "top_gone": (
        # Translators: Television Banker (dry, vain). Three lines. The board's top prize, {gone},
        # went in this round.
        msg("Farewell to {gone}, the top prize. I may take the afternoon off."),
        msg("No top prize this time. Forgive me, I have something in my eye. It is joy."),
        msg("You found {gone} for me. And I did not get you anything."),
    ),
    "big_went": (
        # Translators: Television Banker (dry, vain). Three lines. The best prize that was left,
        # {gone}, went in this round.
        msg("Goodbye to {gone}. I shall send flowers."),
        msg("You have lost {gone}. If you heard dancing, it was the pipes."),
        msg("No more {gone}. I have asked to see that again, slowly."),
    ),
    "small_went": (
        # Translators: Television Banker (dry, vain). Three lines. Only low prizes went in this
        # round, and {gone} was the best of them.
        msg("Nothing above {gone} that round. I have sent back my lunch."),
        msg("The best you knocked out was {gone}. I call that bad manners."),
        msg("Only small fry that round. Who has been teaching you?"),
    ),
    "up": (
        # Translators: Television Banker (dry, vain). Three lines. The offer is higher than the last
        # one, {refused}.
        msg("You turned down {refused}, and now I must do better. How tiresome."),
        msg("Up from {refused}. Do not mistake this for affection."),
        msg("More than {refused}. I had to sit down to write it."),
    ),
    "down": (
        # Translators: Television Banker (dry, vain). Three lines. The offer is lower than the last
        # one, {refused}.
        msg("You could have had {refused}. I mention it only because I enjoy it."),
        msg("Down from {refused}. I have put my feet on the desk."),
        msg("Do you remember {refused}? I do. We were so young."),
    ),
    "fear": (
        # Translators: Television Banker (dry, vain). Three lines. {top} is the best prize left.
        msg("I would hate you to be holding {top}. I am having my portrait done."),
        msg("I can still see {top} on the board. I have turned my chair round."),
        msg("You are thinking about {top}. Kindly stop."),
    ),
    "floor": (
        # Translators: Television Banker (dry, vain). Three lines. {low} is the worst prize left.
        msg("Everyone looks at the top of the board. I prefer to gaze at {low}."),
        msg("You might be holding {low}. I have had that thought framed."),
        msg("May I draw your attention to {low}? Still there. Such loyalty."),
    ),
    "under_mean": (
        # Translators: Television Banker (dry, vain). Three lines. The offer is below the average of
        # what is left.
        msg("Below the average, yes. These curtains did not pay for themselves."),
        msg("The average is more than {offer}. But does the average ever ring you?"),
        msg("A fair Banker would offer the average. I am merely a handsome one."),
    ),
    "two": (
        # Translators: Television Banker (dry, vain). Three lines. Two prizes are left, {low} and
        # {top}.
        msg("{low} or {top}. Or {offer}, and a good night's sleep."),
        msg("Only {low} and {top} remain. I am perfectly calm. Ignore the pacing."),
        msg("It comes down to {low} or {top}. I do love a finale with me in it."),
    ),
}

"""The cautious Banker: a fretful miser, who would rather be at home."""

from dond.rules.message import msg
from dond.words.lines.line import Script

LINES: Script = {
    "first": (
        # Translators: Cautious Banker (a fretful miser). Three lines. The game's first offer.
        msg("Shall we start at {offer}? Shall we also finish there?"),
        msg("I can spare {offer}. I have counted it four times."),
        msg("Here is {offer}. If you took it now, we could both have an early night."),
    ),
    "top_gone": (
        # Translators: Cautious Banker (a fretful miser). Three lines. The board's top prize,
        # {gone}, went in this round.
        msg("No more {gone}? Oh, thank goodness. I can come out from under the desk."),
        msg("Safe from {gone} at last. I shall celebrate with half a biscuit."),
        msg("With {gone} off the board, I may risk turning the heating on."),
    ),
    "big_went": (
        # Translators: Cautious Banker (a fretful miser). Three lines. The best prize that was left,
        # {gone}, went in this round.
        msg("We have lost {gone}. You see? This is what comes of opening things."),
        msg("Goodbye to {gone}. I have loosened one button of my cardigan."),
        msg("That is one worry fewer: {gone}. I have plenty of others."),
    ),
    "small_went": (
        # Translators: Cautious Banker (a fretful miser). Three lines. Only low prizes went in this
        # round, and {gone} was the best of them.
        msg("Nothing above {gone} that round. Oh dear. Oh dear, oh dear."),
        msg("You lost nothing better than {gone}. Where is my hot-water bottle?"),
        msg("Not one big prize that round. I knew I should have stayed in bed."),
    ),
    "up": (
        # Translators: Cautious Banker (a fretful miser). Three lines. The offer is higher than the
        # last one, {refused}.
        msg("More than {refused}. I had to look down the back of the sofa."),
        msg("Up from {refused}. There goes my new umbrella."),
        msg("I thought {refused} was reckless, and now look at me."),
    ),
    "down": (
        # Translators: Cautious Banker (a fretful miser). Three lines. The offer is lower than the
        # last one, {refused}.
        msg("Less than {refused}, I am afraid. I am usually afraid."),
        msg("It was {refused} a moment ago. Things do fall. That is why I avoid ladders."),
        msg("Down from {refused}. My hands have almost stopped shaking."),
    ),
    "fear": (
        # Translators: Cautious Banker (a fretful miser). Three lines. {top} is the best prize left.
        msg("What if you are holding {top}? No. I must not upset myself."),
        msg("I keep seeing {top}, even with my eyes shut."),
        msg("With {top} still about, I cannot face my soup."),
    ),
    "floor": (
        # Translators: Cautious Banker (a fretful miser). Three lines. {low} is the worst prize
        # left.
        msg("You could go home with {low}, you know. I worry for us both."),
        msg("I do not wish to alarm you, but have you noticed {low}?"),
        msg("Mind the bottom of the board. One could trip over {low}."),
    ),
    "under_mean": (
        # Translators: Cautious Banker (a fretful miser). Three lines. The offer is below the
        # average of what is left.
        msg("It is under the average, I know. I am saving for a rainy day."),
        msg("Offer the average? All at once? I could manage {offer}."),
        msg("Less than the average, but so safe. You could keep it in a sock."),
    ),
    "two": (
        # Translators: Cautious Banker (a fretful miser). Three lines. Two prizes are left, {low}
        # and {top}.
        msg("{low} or {top}. Tell me when it is over."),
        msg("Just {low} and {top}. I have known cliffs with gentler edges."),
        msg("{low}, {top}, or a nice, quiet {offer}. I know which I would choose."),
    ),
}

"""The sharp Banker: cool, exact, and sparing with words."""

from dond.rules.message import msg
from dond.words.lines.line import Script

LINES: Script = {
    "first": (
        # Translators: Sharp Banker (cool, exact, terse). Three lines. The game's first offer.
        msg("{offer}. Your answer will tell me a good deal about you."),
        msg("First offer: {offer}. I have started a file on you."),
        msg("{offer}. Think of it as a question with two answers."),
    ),
    "top_gone": (
        # Translators: Sharp Banker (cool, exact, terse). Three lines. The board's top prize,
        # {gone}, went in this round.
        msg("Your chance of the top prize is now zero. I like a round number."),
        msg("I have crossed out {gone}. I used a ruler."),
        msg("Without {gone}, the sums are much more restful."),
    ),
    "big_went": (
        # Translators: Sharp Banker (cool, exact, terse). Three lines. The best prize that was left,
        # {gone}, went in this round.
        msg("Your ceiling was {gone}. It is now {top}. Mind your head."),
        msg("Minus {gone}. Subtraction has always been my favourite."),
        msg("You lost {gone}. Not a mistake: merely a probability."),
    ),
    "small_went": (
        # Translators: Sharp Banker (cool, exact, terse). Three lines. Only low prizes went in this
        # round, and {gone} was the best of them.
        msg("Nothing above {gone}. That was luck. I have noted it as luck."),
        msg("Your largest loss that round: {gone}. Irritatingly efficient."),
        msg("A cheap round for you. I have sharpened a second pencil."),
    ),
    "up": (
        # Translators: Sharp Banker (cool, exact, terse). Three lines. The offer is higher than the
        # last one, {refused}.
        msg("You refused {refused}, and it paid. One result proves nothing."),
        msg("Up from {refused}. That is arithmetic, not kindness."),
        msg("Then {refused}, now {offer}. I dislike the shape of this graph."),
    ),
    "down": (
        # Translators: Sharp Banker (cool, exact, terse). Three lines. The offer is lower than the
        # last one, {refused}.
        msg("Then {refused}, now {offer}. I leave the subtraction to you."),
        msg("Down from {refused}. Nothing personal. Nothing ever is."),
        msg("You refused {refused}. It is in your file, underlined."),
    ),
    "fear": (
        # Translators: Sharp Banker (cool, exact, terse). Three lines. {top} is the best prize left.
        msg("Your chance of {top} is {chance}. I have allowed for it."),
        msg("The chance that you hold {top}: {chance}. Hoping does not raise it."),
        msg("One term in my equation annoys me, and it is {top}."),
    ),
    "floor": (
        # Translators: Sharp Banker (cool, exact, terse). Three lines. {low} is the worst prize
        # left.
        msg("Your worst outcome is {low}. People forget to count that one."),
        msg("From {low} to {offer}, with no risk. Check my working."),
        msg("You are exactly as likely to hold {low} as any other prize here."),
    ),
    "under_mean": (
        # Translators: Sharp Banker (cool, exact, terse). Three lines. The offer is below the
        # average of what is left.
        msg("This is {share} of the average. The rest is my fee."),
        msg("The average is higher. But you play once, and I play every day."),
        msg("{share} of the average, and none of the suspense."),
    ),
    "two": (
        # Translators: Sharp Banker (cool, exact, terse). Three lines. Two prizes are left, {low}
        # and {top}.
        msg("{low} or {top}. Even odds. I have nothing left to calculate."),
        msg("Half the time {low}, half the time {top}. Every time, {offer}."),
        msg("Two outcomes: {low} and {top}. The only unknown that interests me is you."),
    ),
}

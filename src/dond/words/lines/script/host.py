"""The host: warm, brisk, and on the contestant's side."""

from dond.rules.message import msg
from dond.words.lines.line import Script

LINES: Script = {
    "top_goes": (
        # Translators: The host, to the room (warm, brisk). Three lines. The board's top prize,
        # {gone}, has just gone.
        msg("Oh, that was the big one. Deep breath: we can still play for {top}."),
        msg("The top prize has gone. All eyes on {top} now."),
        msg("That one hurts. But look up there: we still have {top}."),
    ),
    "bottom_goes": (
        # Translators: The host, to the room (warm, brisk). Three lines. The board's lowest prize,
        # {gone}, has just gone.
        msg("The lowest on the board, and good riddance!"),
        msg("Nobody is going home with {gone} this time!"),
        msg("Wave goodbye to {gone}. That is the one we wanted."),
    ),
    "three_low": (
        # Translators: The host, to the room (warm, brisk). Three lines. The last three prizes to go
        # were all from the board's lower half.
        msg("Three low ones in a row! Whatever that is, keep doing it."),
        msg("Low, low and low again. Somebody upstairs is not enjoying this."),
        msg("That makes three running from the low side. Lovely work!"),
    ),
    "three_high": (
        # Translators: The host, to the room (warm, brisk). Three lines. The last three prizes to go
        # were all from the board's upper half.
        msg("Three high ones in a row. Shake it off, everyone."),
        msg("High, high and high again. This board owes us an apology."),
        msg("Three running from the high side. A little encouragement, please!"),
    ),
    "top_three": (
        # Translators: The host, to the room (warm, brisk). Three lines. Two more to open in this
        # round, and the board's best three prizes are all left.
        msg("Two to go, and the top three are still there."),
        msg("The best three prizes, untouched. Two more before the phone rings."),
        msg("Two more this round. Tiptoe past the top three, please."),
    ),
    "no_lows": (
        # Translators: The host, to the room (warm, brisk). Three lines. The last prize of the
        # board's lower half has gone. {low} is the worst left.
        msg("The whole low side has gone! Nothing left is worse than {low}."),
        msg("That clears the low side. The very worst now is {low}!"),
        msg("Not one low prize left. From here, it is {low} or better."),
    ),
    "one_high": (
        # Translators: The host, to the room (warm, brisk). Three lines. Of the board's upper half,
        # only {top} is left.
        msg("Only one left on the high side, and it is {top}."),
        msg("The high side is down to {top}. Nobody breathe."),
        msg("One big prize to protect now: {top}."),
    ),
    "halfway": (
        # Translators: The host, to the room (warm, brisk). Three lines. Half of the prizes have
        # gone, and {top} is the best left.
        msg("Half the board has gone, and we are still chasing {top}."),
        msg("That is halfway. The one to keep hidden is {top}."),
        msg("Half of them open, and no sign yet of {top}."),
    ),
    "brave": (
        # Translators: The host, to the room (warm, brisk). Three lines. The player has refused
        # {offer}, more than the average prize of the whole board.
        msg("No deal, with {offer} on the table. That takes nerve!"),
        msg("That was {offer}, sent straight back upstairs."),
        msg("Did everyone hear that? No, to {offer}!"),
    ),
    "singly": (
        # Translators: The host, to the room (warm, brisk). Three lines. From this round on, each
        # round opens only one.
        msg("One at a time from here, and a call after each."),
        msg("Now it gets serious: open one, and the phone rings."),
        msg("From now on, each one we open brings a new offer."),
    ),
    "three_left": (
        # Translators: The host, to the room (warm, brisk). Three lines. Three prizes are left,
        # {prizes} (a list with "or"), and one is to be opened.
        msg("One more to open. It will be {prizes}."),
        msg("Quiet, please. This next one is {prizes}."),
        msg("Three left, and one must go: {prizes}."),
    ),
    "finale": (
        # Translators: The host, to the room (warm, brisk). Three lines. The last offer was refused.
        # The player holds {low} or {top}.
        msg("No more offers. It is {low}, or it is {top}."),
        msg("All the way to the end! {low} or {top}?"),
        msg("The phone has gone quiet. {low} or {top}: let us find out."),
    ),
}

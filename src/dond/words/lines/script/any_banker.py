"""What any computer Banker may say."""

from dond.rules.message import msg, plural
from dond.words.lines.line import Script

LINES: Script = {
    "won_before": (
        # Translators: Any Banker (dry, never unkind). Three lines. In their last game the player
        # won {won}, and did well to give up {forgone}.
        msg("You again. Last time you left with {won}, and I have not forgotten."),
        msg("Last time you got away with {won}. I have been practising."),
        msg("There you are. I am still explaining that {won} to my accountant."),
    ),
    "lost_before": (
        # Translators: Any Banker (dry, never unkind). Three lines. In their last game the player
        # won {won}, and could have had {forgone}.
        msg("Welcome back. Last time it was {won}, and might have been {forgone}."),
        msg("Ah, my favourite guest. You once let {forgone} get away."),
        msg("I kept your chair warm. Shall we improve on last time's {won}?"),
    ),
    "again": (
        # Translators: Any Banker (dry, never unkind). Three lines. A second offer on the last two
        # prizes, and the game's last.
        msg("The same two prizes, and my last word: {offer}."),
        msg("Nothing has moved but the clock. {offer}, and then I hang up."),
        msg("One last call, because I shall miss you: {offer}."),
    ),
    "slim": (
        # Translators: Any Banker (dry, never unkind). Three lines. The best prize left, {top}, is
        # small. He consoles, in his way.
        msg("The best left is {top}. Let us both pretend that it is a fortune."),
        msg("We are playing for {top} at most. And for honour, which is cheaper."),
        msg("Nothing above {top} now. The board has been unfair, and I should know."),
    ),
    "lonely": (
        # Translators: Any Banker (dry, never unkind). Three lines. The best prize left, {top}, is
        # worth more than all the others together.
        msg("Your whole board leans on {top}. I would not sneeze."),
        msg("All the rest together do not add up to {top}. How precarious."),
        msg("All your eggs are in one basket, and it is marked {top}."),
    ),
    "over_mean": (
        # Translators: Any Banker (dry, never unkind). Three lines. The offer is above the average
        # of what is left.
        msg("{offer} is more than the average. Tell no one. I have a reputation."),
        msg("I have gone above the average. Somebody feel my forehead."),
        msg("More than the board is worth, on average. That is how much I want my tea."),
    ),
    "trebled": (
        # Translators: Any Banker (dry, never unkind). Three lines. The offer is at least three
        # times the game's first, {first}.
        msg("I began at {first}. Look what you have done to me."),
        msg("From {first} to {offer}. You are becoming an expensive hobby."),
        msg("To think that I once hoped to get away with {first}."),
    ),
    "most_below": (
        # Translators: Any Banker (dry, never unkind). Three lines. More than half of the prizes
        # left are below the offer.
        msg("Most of those prizes are worth less than {offer}. Do count. I have."),
        msg("My {offer} beats more than half of that board. I am rather proud."),
        msg("Turn down {offer}, and most of those prizes are a step down."),
    ),
    "half_above": (
        # Translators: Any Banker (dry, never unkind). Three lines. At least half of the prizes left
        # are above the offer.
        msg("At least half of that board beats {offer}. I hoped you would not look."),
        msg("Plenty up there beats {offer}. But none of it is a promise."),
        msg("Yes, half the board or more is above my offer. Do stop counting."),
    ),
    "refusals": (
        # Translators: Any Banker (dry, never unkind). Three lines. The player has refused {count}
        # offers: three or more.
        plural(
            "You have refused me {count} time. Even my cat gives in sooner.",
            "You have refused me {count} times. Even my cat gives in sooner.",
        ),
        plural(
            "{count} offer turned down. I am keeping them in an album.",
            "{count} offers turned down. I am keeping them in an album.",
        ),
        plural(
            "That is {count} no so far. There is another word, you know.",
            "That is {count} noes so far. There is another word, you know.",
        ),
    ),
    "own": (
        # Translators: Any Banker (dry, never unkind). Three lines. The player has kept number
        # {own}. He knows nothing of what it holds.
        msg("{offer} for number {own}, unopened. Neither of us knows who is winning."),
        msg("You have grown fond of number {own}. Does it ring you, as I do?"),
        msg("I have cleared a space on my shelf for number {own}."),
    ),
    "went": (
        # Translators: Any Banker (dry, never unkind). Three lines. {gone} is the best prize that
        # went in this round.
        msg("I saw you lose {gone}. The view from up here is excellent."),
        msg("I have ticked off {gone}. I do enjoy a list."),
        msg("A moment's silence for {gone}. That will do."),
    ),
    "raised": (
        # Translators: Any Banker (dry, never unkind). Three lines. The player asked for {asked},
        # and he has raised his offer by less.
        msg("Not {asked}. But I have moved, and I shall feel it tomorrow."),
        msg("You asked for {asked} so nicely that I have found a little more."),
        msg("{offer}, then. You haggle like my aunt, and she owns three castles."),
    ),
    "firm": (
        # Translators: Any Banker (dry, never unkind). Three lines. The player asked for {asked},
        # and he has not raised his offer.
        msg("{asked}? I shall tell that one at parties."),
        msg("I have given {asked} a great deal of thought. There, finished."),
        msg("You say {asked}. I say {offer}, and I have the telephone."),
    ),
    "would_rise": (
        # Translators: Any Banker (dry, never unkind). Three lines. The player dealt at {deal}, and
        # he would now have offered more.
        msg("You settled for {deal}, and I would have gone higher. Just making conversation."),
        msg("More than the {deal} you took. I do enjoy this part."),
        msg("I got you for {deal}, and I would have paid more. Pardon my humming."),
    ),
    "would_double": (
        # Translators: Any Banker (dry, never unkind). Three lines. The player dealt at {deal}, and
        # he would now have offered twice that or more.
        msg("At least twice your {deal}. Look away, if it helps."),
        msg("You could have doubled your {deal}. It is much easier from up here."),
        msg("{deal}, I paid. I may have the receipt framed."),
    ),
    "would_fall": (
        # Translators: Any Banker (dry, never unkind). Three lines. The player dealt at {deal}, and
        # he would now have offered less.
        msg("Less than the {deal} you took. Must we go on with this?"),
        msg("You stopped at {deal}, and I would now pay less. Nobody likes a show-off."),
        msg("I paid {deal}, and now I would not. Could I have it back?"),
    ),
    "would_halve": (
        # Translators: Any Banker (dry, never unkind). Three lines. The player dealt at {deal}, and
        # he would now have offered half that or less.
        msg("Half of your {deal}, at best. I am going to lie down."),
        msg("And I gave you {deal}. Please do not tell the other Bankers."),
        msg("You got out with {deal}, and then the roof fell in. Well played. There, I said it."),
    ),
}

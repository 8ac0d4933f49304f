"""One and many of a unit that people have named, in English."""

import re
from functools import lru_cache

# In "bags of sweets" it is the bags that are counted.
_COUNTED = re.compile(
    r"[^\W\d_]+(?=[ -](?:of|off|on|in|at|for|with|to|from|per)\b| \(|$)", re.IGNORECASE
)
# The first that fits a word's end decides. What is in its brackets is replaced.
_ENDINGS = (
    (r"(?:ss|sis|^tennis|^news|^series|^species|^kudos|^maths|^lens|^gas|^atlas|^canvas)()", ""),
    (r"(?:menu|emu|tutu|haiku|sudoku|guru)(s)", ""),
    (r"us()", ""),
    (r"(?:cook|brown|blond|smooth|mov|zomb|self|sweet|hood|good|freeb|vegg|smart|calor)ie(s)", ""),
    (r"(?:bean|rook|pix|gen|bird|budg|toast|scrunch|plush|slush|ones|^p|^t|^l)ie(s)", ""),
    (r"chilli(es)", ""),
    (r"(ies)", "y"),
    (r"(?:quiche|brioche|stache|^ache|^cache|^axe|pickaxe|mousse|shoe|^toe|canoe|oboe)(s)", ""),
    (r"quiz(zes)", ""),
    (r"(?:ss|sh|ch|x|zz|tz|o|^bus|bonus|plus|minus|octopus|cactus|^lens|^gas|atlas)(es)", ""),
    (r"(?:^li|kni|wi)(ves)", "fe"),
    (r"(?:lea|loa|al|el|ol|ar|thie|hoo)(ves)", "f"),
    (r"..(s)", ""),
    (r"child(ren)", ""),
    (r"^pe(ople)", "rson"),
    (r"(?:^|snow|wo)m(en)", "an"),
    (r"^t(eeth)", "ooth"),
    (r"^f(eet)", "oot"),
    (r"^g(eese)", "oose"),
    (r"^m(ice)", "ouse"),
)


@lru_cache(maxsize=256)
def singular(unit: str) -> str:
    """Box for boxes, and bag of sweets for bags of sweets. Bonus and XP stay as they are."""
    counted = _COUNTED.search(unit)
    if not counted or (counted[0].isupper() and len(counted[0]) <= 3):  # Initials, as in GPS.
        return unit
    word = counted[0]
    for ending, one in _ENDINGS:
        if many := re.search(f"{ending}$", word, re.IGNORECASE):
            one = one.upper() if word.isupper() else one
            return unit[: counted.start() + many.start(1)] + one + unit[counted.end() :]
    return unit


def stem(word: str) -> str:
    """Enough of a unit for its singular and its plural to match, however they are spelled."""
    return re.sub("(ies|es|s|e|y)$", "", word)

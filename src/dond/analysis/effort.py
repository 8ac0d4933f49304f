"""How much may be spent on an answer that someone is waiting for.

Effort is counted in rounds of sampled games, and not by the clock, so that an answer is the same on
every machine. A million take about a second. Exact answers are bounded by their size instead.
"""

import math
from typing import TypeAlias

Effort: TypeAlias = float

FOR_A_MOVE: Effort = 200_000
FOR_A_HINT: Effort = 1_000_000
FOR_ADVICE: Effort = 2_000_000
FOR_A_REVIEW: Effort = 4_000_000
UNLIMITED: Effort = math.inf

"""kill -9 at random moments under load, 100 times."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.append(str(Path(__file__).parent.parent))

from tests.hosting.crashes import lost_moves

with TemporaryDirectory() as folder:
    acknowledged, lost = lost_moves(Path(folder, "data"), kills=100, seed=1)
    print(f"100 kills: {acknowledged:,} moves acknowledged, {lost} lost")

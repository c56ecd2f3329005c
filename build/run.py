"""Sets up once, then runs Scorekeeper. Its arguments are Scorekeeper's."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Scorekeeper needs Python 3.11 or newer.")

from environment import hand_over, set_up

set_up("window" if "--window" in sys.argv else None)
hand_over("-m", "scorekeeper", *sys.argv[1:])

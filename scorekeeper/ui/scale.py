"""The one scale of spaces, corners, type and widths, in logical pixels."""

# Spaces
HAIR = 2
SMALL_GAP = 4
GAP = 8
LARGE_GAP = 12
INSET = 16
MARGIN = 24
# Makes a button with one line of text as high as a finger needs.
ABOVE_A_LABEL = 13

# Corners
BAR_CORNER = 4
KEY_CORNER = 12
CARD_CORNER = 16

# Type and icons. Nothing is smaller than a caption.
CAPTION = 12
SMALL_TEXT = 14
TEXT = 16
LARGE_TEXT = 18
HEADING = 22
TITLE = 28
FIGURE = 44
# A total that is read from across the table.
TOTAL = 48
HUGE = 88

# A player's disc
SMALL_DISC = 28
DISC = 36
LARGE_DISC = 44

# What a finger needs, and the room for a one-word label when the device's text is large
TOUCH = 48
SHORT_LABEL = 60
LONG_LABEL = 110

# The widest that a page grows
NARROW_PAGE = 720
PAGE = 920
WIDE_PAGE = 1150

# The least width for two things side by side
TWO_TILES = 640
TWO_CARDS = 760


def size_of_each(room: float, parts: int, gap: float) -> float:
    """Rounded down, so that together they never overflow."""
    return int((room - gap * (parts - 1)) / parts * 10) / 10

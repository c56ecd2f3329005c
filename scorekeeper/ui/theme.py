"""Every colour, in light and dark.

Each is lodged in a slot of Material's colour scheme, so the device switches between light and dark
without a redraw. Paper uses the slots that Material's own controls read; the felt takes the rest.
"""

from typing import Any, NamedTuple

import flet as ft

FONT = "Inter"

# Flet replaces a text style whole, so each must name the font again.
_UNSPACED = ft.TextStyle(letter_spacing=0, font_family=FONT)

SHADES: dict[str, tuple[str, str]] = {}


def _colour(slot: str, light: str, dark: str) -> str:
    SHADES[slot] = light, dark
    return slot.replace("_", "")


PAPER = _colour("surface", "#fbf6ea", "#1b2420")
INK = _colour("on_surface", "#1c231f", "#f1ecdf")
PENCIL = _colour("on_surface_variant", "#555c55", "#b3bab1")
RULE = _colour("outline_variant", "#ddd3b8", "#37433c")
_colour("outline", "#7d8279", "#87918a")
GREEN = _colour("primary", "#17663f", "#7fd6a4")
ON_GREEN = _colour("on_primary", "#ffffff", "#06281a")
RED = _colour("error", "#b3261e", "#ff9d94")
TINT = _colour("secondary_container", "#ece4cc", "#2c3832")
IN_HAND = _colour("tertiary_container", "#ffe9a8", "#453b16")
BEING_EDITED = _colour("primary_container", "#e9dcff", "#3b2d59")
GOLD = _colour("tertiary", "#7d5c00", "#f5c542")
_colour("surface_container", "#fbf6ea", "#232e29")
_colour("surface_container_high", "#fbf6ea", "#232e29")

FELT = _colour("surface_dim", "#0f3d2e", "#08140f")
CHALK = _colour("on_primary_fixed", "#fbf6ea", "#f1ecdf")
FAINT_CHALK = _colour("on_primary_fixed_variant", "#c5dbd0", "#b4c9be")
BID_ROW = _colour("primary_fixed_dim", "#174b39", "#11271e")
RAISED = _colour("surface_bright", "#23614a", "#1e4032")
TRICK_ROW = _colour("secondary_fixed_dim", "#173f5f", "#122a3f")
DRAFT_ROW = _colour("tertiary_fixed_dim", "#46316e", "#2f2349")
KEY = _colour("surface_container_lowest", "#fbf6ea", "#d9d5c8")
ON_KEY = _colour("on_secondary_fixed", "#1c231f", "#141a17")
BID = _colour("primary_fixed", "#f5c542", "#f0c040")
TRICK = _colour("secondary_fixed", "#8fd3ff", "#7cc4f5")

# Veils over the felt, the same in light and dark.
QUIET_KEY = "#1fffffff"
UNLIT_KEY = "#0affffff"
UNLIT = "#a6ffffff"
KEY_EDGE = "#55ffffff"

MADE_ROW = "#17663f"
MISSED_ROW = "#33463f"
MADE_KEY = "#b8e8c4"
SET_KEY = "#5f3430"
# Over a page while a menu is open.
SHADE = "#66000000"
# Paler than the yellow key, so that it is not taken for one.
NOTICE = "#ffe9a8"
# Behind what an import does to a game.
GOING = "#ffd9d3"
UNCHANGED = "#e2dccb"
# Behind the name of a round that announces itself.
NO_TRUMPS = "#1b4a86"
MISERE = "#8c1d18"
FORCED_BID = "#8a4208"
LAST_ROUND = "#4a2a7a"
# A Forced Bid slip is paper by day and night.
SLIP = "#fffdf5"
FOLDED_SLIP = ("#e9dfc4", "#d9cdab")
ON_FOLDED_SLIP = "#5e5228"
WOOD = "#5a3d22"
CARD_EDGE = "#c9bd9b"
# Red suits on the felt, where the paper's red would not show.
RED_ON_FELT = "#ff9d8a"
# And on anything that stays light in the dark.
DARK_RED = "#9c1c14"


class PlayerColour(NamedTuple):
    """One of the colours that a player can have."""

    name: str
    # Behind dark ink.
    fill: str
    # A line on either paper.
    line: str


PLAYER_COLOURS = (
    PlayerColour("coral", "#ff9d8a", "#dd5a41"),
    PlayerColour("sky", "#7fd0fa", "#2589c9"),
    PlayerColour("lime", "#b7e07a", "#5f9418"),
    PlayerColour("pink", "#f7b0de", "#cf4f9f"),
    PlayerColour("violet", "#c4b2ff", "#8668e8"),
    PlayerColour("apricot", "#ffcf8a", "#c47709"),
    PlayerColour("mint", "#7fe3c8", "#14967a"),
    PlayerColour("lemon", "#f3ec7c", "#948a08"),
    PlayerColour("silver", "#cdd5da", "#76848e"),
    PlayerColour("denim", "#93aef5", "#5478dd"),
    PlayerColour("tan", "#cfae8f", "#a0724a"),
    PlayerColour("orchid", "#dc94ee", "#b354cc"),
)
# Silver, for someone who has not played yet.
GUEST_COLOUR = 8


def rounded(radius: ft.BorderRadiusValue) -> dict[str, Any]:
    """Flet would also clip to the corners, which slows every frame."""
    return {"border_radius": radius, "clip_behavior": ft.ClipBehavior.NONE}


def apply(page: ft.Page) -> None:
    page.theme = page.theme or _theme(dark=False)
    page.dark_theme = page.dark_theme or _theme(dark=True)
    page.theme_animation_style = ft.AnimationStyle.no_animation()
    page.bgcolor = FELT
    page.padding = 0


def _theme(*, dark: bool) -> ft.Theme:
    return ft.Theme(
        font_family=FONT,
        color_scheme_seed=SHADES["primary"][0],
        color_scheme=ft.ColorScheme(**{slot: shades[dark] for slot, shades in SHADES.items()}),
        text_theme=ft.TextTheme(body_medium=_UNSPACED, label_large=_UNSPACED),
        visual_density=ft.VisualDensity.STANDARD,
    )

"""Every colour, in light and dark.

Each is lodged in a slot of Material's colour scheme, so the device switches between light and dark
without a redraw. Paper uses the slots that Material's own controls read; the felt takes the rest.
"""

from typing import Any

import flet as ft

FONT = "Inter"

_UNSPACED = ft.TextStyle(letter_spacing=0)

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
DRAFT = _colour("tertiary_fixed", "#d3b8ff", "#c6a9f7")

# Veils over the felt, the same in light and dark.
QUIET_KEY, UNLIT_KEY, UNLIT, KEY_EDGE = "#1fffffff", "#0affffff", "#a6ffffff", "#55ffffff"

# Lines on a chart. Each reads on both papers, and also has a dash pattern and a label.
LINES = (
    *("#1f9d61", "#d9730d", "#3b82e0", "#d6457f", "#9367e0"),
    *("#1599a8", "#a38a12", "#d94c3d", "#7f8c8d", "#6f9a1f"),
)


def rounded(radius: float) -> dict[str, Any]:
    """Flet would also clip to the corners, which slows every frame."""
    return {"border_radius": radius, "clip_behavior": ft.ClipBehavior.NONE}


def theme(*, dark: bool) -> ft.Theme:
    return ft.Theme(
        font_family=FONT,
        color_scheme_seed=SHADES["primary"][0],
        color_scheme=ft.ColorScheme(**{slot: shades[dark] for slot, shades in SHADES.items()}),
        text_theme=ft.TextTheme(body_medium=_UNSPACED, label_large=_UNSPACED),
        visual_density=ft.VisualDensity.STANDARD,
    )

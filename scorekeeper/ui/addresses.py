"""A game's id in an address. A typed id can hold anything, "/" and "%" included."""

import re

_UNSAFE = re.compile(r"[^A-Za-z0-9_-]")
# Browsers and Flutter each undo percent signs in their own way, but leave this alone.
_ESCAPED = re.compile(r"~([0-9a-f]{1,5})~")


def in_route(uid: str) -> str:
    return _UNSAFE.sub(lambda letter: f"~{ord(letter[0]):x}~", uid)


def from_route(part: str) -> str:
    return _ESCAPED.sub(lambda code: chr(int(code[1], 16)), part)

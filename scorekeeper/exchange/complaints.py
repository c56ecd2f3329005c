"""One sentence for whatever is wrong with a file."""

import json

from pydantic import ValidationError

from scorekeeper.rules.names import tidy

_NUMBERED = {"rounds": "round", "hands": "hand"}
_EXPECTED = {
    "int_type": "should be a whole number",
    "bool_type": "should be true or false",
    "string_type": "should be text",
    "list_type": "should be a list",
    "model_type": "should be an object",
    "too_long": "has too many entries",
    "missing": "is missing",
}


class BadFile(Exception):
    """The message is a clause, like a refusal's."""


def unreadable(data: bytes, error: Exception) -> BadFile:
    if isinstance(error, RecursionError):
        return BadFile("the file is nested too deeply to be a game file")
    if isinstance(error, json.JSONDecodeError):
        return BadFile(_broken_json(error))
    if not data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{"):
        return BadFile("this is not a game file: choose a .json file exported by Scorekeeper")
    if not isinstance(error, UnicodeDecodeError):
        return BadFile("the file holds a number that is far too long")
    if error.end == len(error.object):
        return BadFile("the file is cut off: it ends in the middle of a letter")
    return BadFile("the file is not UTF-8 text: save it again as UTF-8")


def _broken_json(error: json.JSONDecodeError) -> str:
    text = error.doc.strip()
    if not text:
        return "the file is empty"
    if not text.startswith(("{", "[")):
        table = "," in text[:200] and "{" not in text[:200]
        what = "a CSV table, which cannot be imported" if table else "not a game file"
        return f"this is {what}: choose a .json file exported by Scorekeeper"
    rest = error.doc[error.pos :]
    if error.msg.startswith("Unterminated") or not any(mark in rest for mark in ",]}"):
        return f"the file is cut off: its JSON stops at line {error.lineno}"
    return f"the file is damaged: its JSON breaks at line {error.lineno}, column {error.colno}"


def invalid(where: str, error: ValidationError) -> BadFile:
    fault = error.errors(include_input=False, include_url=False)[0]
    path = list(fault["loc"])
    if len(path) > 1 and path[0] in _NUMBERED and isinstance(path[1], int):
        where += f", {_NUMBERED[str(path[0])]} {path[1] + 1}"
        path = path[2:]
    field = next((tidy(part)[:40] for part in reversed(path) if isinstance(part, str)), "it")
    if fault["type"] == "extra_forbidden":
        return BadFile(f"{where}: unknown {'rule' if path[0] == 'rules' else 'field'} “{field}”")
    said = fault["msg"].removeprefix("Value error, ").removeprefix("Input ").removeprefix("String ")
    return BadFile(f"{where}: {field} {_EXPECTED.get(fault['type'], said)}")

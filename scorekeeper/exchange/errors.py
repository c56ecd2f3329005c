"""One sentence for whatever is wrong with a file."""

from pydantic import ValidationError

from scorekeeper.rules.names import tidy

MOST_BYTES = 100_000_000
MOST_GAMES = 50_000
_LONGEST_QUOTE = 40
_NUMBERED = {"rounds": "round", "hands": "hand"}
_EXPECTED = {
    "int_type": "should be a whole number",
    "bool_type": "should be true or false",
    "bool_parsing": "should be true or false",
    "string_type": "should be text",
    "list_type": "should be a list",
    "dict_type": "should be an object",
    "model_type": "should be an object",
    "too_long": "has too many entries",
    "missing": "is missing",
}


class BadFile(Exception):
    """A file that cannot be used. The message is a clause, like a refusal's."""


def quoted(text: str) -> str:
    return f"“{tidy(text[:_LONGEST_QUOTE])}”"


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise BadFile(f"the file is too large: the limit is {MOST_BYTES // 1_000_000} MB")


def check_count(games: int) -> None:
    if games > MOST_GAMES:
        raise BadFile(f"the file holds too many games: the limit is {MOST_GAMES:,}")


def invalid(where: str, error: ValidationError) -> BadFile:
    fault = error.errors(include_input=False, include_url=False)[0]
    path = list(fault["loc"])
    if len(path) > 1 and path[0] in _NUMBERED and isinstance(path[1], int):
        where += f", {_NUMBERED[str(path[0])]} {path[1] + 1}"
        path = path[2:]
    if fault["type"] == "extra_forbidden":
        what = "rule" if path[0] == "rules" else "field"
        return BadFile(f"{where}: unknown {what} {quoted(str(path[-1]))}")
    # A whole number's path ends in the name of its type.
    names = [part for part in path if isinstance(part, str) and part != "int"]
    field = tidy(names[-1])[:_LONGEST_QUOTE] if names else "it"
    said = fault["msg"].removeprefix("Value error, ").removeprefix("Input ").removeprefix("String ")
    return BadFile(f"{where}: {field} {_EXPECTED.get(fault['type'], said)}")

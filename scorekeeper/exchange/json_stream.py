"""Reading a JSON document a value at a time, so that a large file never sits whole in memory."""

import io
import json
import re
from collections.abc import Iterator
from typing import Any

from scorekeeper.exchange.errors import BadFile, quoted

_CHUNK = 1_000_000
_LONGEST_VALUE = 4 * _CHUNK
_SPACE = re.compile(r"\s*")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        seen: set[str] = set()
        for key, _ in pairs:
            _check_new(key, seen)
    return fields


def _check_new(key: str, seen: set[str]) -> None:
    if key in seen:
        raise BadFile(f"{quoted(key)} is given twice")
    seen.add(key)


class JsonStream:
    """A place in a document."""

    def __init__(self, data: bytes) -> None:
        self._bytes = io.BytesIO(data)
        self._file = io.TextIOWrapper(self._bytes, json.detect_encoding(data))
        self._decoder = json.JSONDecoder(object_pairs_hook=_without_repeats)
        self._text = ""
        self._at = 0
        self._lines_before = 0

    @property
    def bytes_read(self) -> int:
        return self._bytes.tell()

    def peek(self) -> str:
        """The next character that is not a space, or nothing at the end."""
        while True:
            spaces = _SPACE.match(self._text, self._at)
            self._at = spaces.end() if spaces else self._at
            if self._at < len(self._text) or not self._read_more():
                return self._text[self._at : self._at + 1]

    def value(self) -> Any:
        self.peek()
        while True:
            try:
                value, end = self._decoder.raw_decode(self._text, self._at)
            except json.JSONDecodeError as error:
                if len(self._text) - self._at > _LONGEST_VALUE or not self._read_more():
                    raise self._broken(error.pos, error.msg.startswith("Unterminated")) from None
            except RecursionError:
                raise BadFile("the file is nested too deeply to be a game file") from None
            except ValueError:
                raise BadFile("the file holds a number that is far too long") from None
            else:
                # A number at the very end may go on in the next chunk.
                if end < len(self._text) or not self._read_more():
                    self._at = end
                    return value

    def keys(self) -> Iterator[str]:
        """An object's. The caller reads each value before asking for the next key."""
        seen: set[str] = set()
        for _ in self._members("{", "}"):
            if self.peek() != '"':
                raise self._broken(self._at)
            key = self.value()
            _check_new(key, seen)
            self._expect(":")
            yield key

    def items(self) -> Iterator[int]:
        """A list's indexes. The caller reads each value before asking for the next."""
        return (index for index, _ in enumerate(self._members("[", "]")))

    def end(self) -> None:
        if self.peek():
            raise self._broken(self._at)

    def _members(self, opening: str, closing: str) -> Iterator[None]:
        self._expect(opening)
        if self.peek() != closing:
            yield
            while self.peek() != closing:
                self._expect(",")
                yield
        self._expect(closing)

    def _expect(self, mark: str) -> None:
        if self.peek() != mark:
            raise self._broken(self._at)
        self._at += 1

    def _read_more(self) -> bool:
        try:
            more = self._file.read(_CHUNK)
        except UnicodeError as error:
            if "unexpected end" in str(error):
                raise BadFile("the file is cut off: it ends in the middle of a letter") from None
            raise BadFile("the file is not UTF-8 text: save it again as UTF-8") from None
        if more:
            self._lines_before += self._text.count("\n", 0, self._at)
            self._text = self._text[self._at :] + more
            self._at = 0
        return bool(more)

    def _broken(self, at: int, in_a_string: bool = False) -> BadFile:
        line = self._lines_before + self._text.count("\n", 0, at) + 1
        runs_out = in_a_string or not any(mark in self._text[at:] for mark in ",]}")
        if runs_out and len(self._text) - self._at > _LONGEST_VALUE:
            return BadFile(f"line {line} is part of a game that is far too long")
        if runs_out:
            return BadFile(f"the file is cut off: its JSON stops at line {line}")
        return BadFile(f"the file is damaged: its JSON breaks at line {line}")

"""The access keys: kept with the games, so that a paired tablet outlives a restart."""

import hmac
import secrets
from pathlib import Path

# A key can be typed from the screen, so no letter looks like another. This is 128 bits.
_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"
_LENGTH = 26


class AccessKey:
    """A secret in a file."""

    def __init__(self, file: Path) -> None:
        self._file = file
        self.text = file.read_text(encoding="utf-8").strip() if file.exists() else ""
        if not self.text:
            self.renew()

    def renew(self) -> None:
        text = "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))
        draft = self._file.with_suffix(".new")
        draft.touch(mode=0o600)
        draft.write_text(text, encoding="utf-8")
        draft.replace(self._file)
        self.text = text


class Keys:
    """One for the computer itself, one for the devices paired with it, and one for watchers."""

    def __init__(self, folder: Path) -> None:
        self.own = AccessKey(folder / "own-key")
        self.paired = AccessKey(folder / "access-key")

    @property
    def watching(self) -> str:
        """It changes with the paired key, which cannot be worked out from it."""
        return hmac.new(self.paired.text.encode(), b"watch", "sha256").hexdigest()[:22]


def query(key: str) -> str:
    return f"?key={key}"


def fits(offered: str | None, key: str) -> bool:
    return secrets.compare_digest((offered or "").encode(), key.encode())

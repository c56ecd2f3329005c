"""The access key: kept with the games, so that a paired tablet outlives a restart."""

import secrets
from pathlib import Path


class Key:
    def __init__(self, folder: Path) -> None:
        self._file = folder / "access-key"
        self.text = self._file.read_text().strip() if self._file.exists() else ""
        if not self.text:
            self.renew()

    @property
    def query(self) -> str:
        return f"?key={self.text}"

    def fits(self, offered: str | None) -> bool:
        return secrets.compare_digest((offered or "").encode(), self.text.encode())

    def renew(self) -> None:
        text, draft = secrets.token_urlsafe(16), self._file.with_suffix(".new")
        draft.touch(mode=0o600)
        draft.write_text(text)
        draft.replace(self._file)
        self.text = text

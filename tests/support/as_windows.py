"""Makes Linux as strict with files as Windows is, so that tests find what that would refuse."""

import errno
import os
from contextlib import suppress
from pathlib import Path


def _open_files():
    for handle in Path("/proc/self/fd").iterdir():
        with suppress(OSError):
            yield handle.readlink()


def _unless_open(change):
    def strict(*paths, **more):
        folder = Path(f"/proc/self/fd/{more['dir_fd']}") if more.get("dir_fd") else Path()
        if {folder.resolve() / path for path in paths} & set(_open_files()):
            raise PermissionError(errno.EACCES, "The file is in use by another process", paths[0])
        return change(*paths, **more)

    return strict


def _unless_taken(rename):
    def strict(source, target, **more):
        if Path(target).exists():
            raise FileExistsError(errno.EEXIST, "The file already exists", target)
        return rename(source, target, **more)

    return strict


def impose(monkeypatch):
    """An open file cannot be deleted, moved or replaced, and a rename never overwrites."""
    monkeypatch.setattr(os, "unlink", _unless_open(os.unlink))
    monkeypatch.setattr(os, "replace", _unless_open(os.replace))
    monkeypatch.setattr(os, "rename", _unless_open(_unless_taken(os.rename)))

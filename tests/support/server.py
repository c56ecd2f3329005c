"""The real command, run as a user would run it."""

import os
import re
import subprocess
import sys
import tempfile
from urllib.parse import urlsplit

COMMAND = [sys.executable, "-m", "scorekeeper"]
# Stands in for an address on the Wi-Fi.
NETWORK = "127.0.0.2"
_WITH_WIFI = f"""from scorekeeper import cli
from scorekeeper.hosts.served import addresses
addresses.local_addresses = lambda: {{"{NETWORK}": "Wi-Fi"}}
cli.main()"""
COMMAND_WITH_WIFI = [sys.executable, "-c", _WITH_WIFI]


def run(*arguments, **more):
    return subprocess.run(
        [*COMMAND, *map(str, arguments)], capture_output=True, timeout=300, **more
    )


class Server:
    def __init__(self, folder, *options, command=COMMAND):
        self.folder, self.options, self.command, self.port = folder, options, command, 0
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        self.start()

    def start(self):
        where = ["--data-dir", str(self.folder), "--port", str(self.port), "--no-browser"]
        self.process = subprocess.Popen(
            [*self.command, *where, *self.options],
            stdout=subprocess.PIPE,
            stderr=self._log,
            env={**os.environ, "PYTHONIOENCODING": "utf-8"},
            encoding="utf-8",
        )
        found = re.search(r"http://\S+", self.process.stdout.readline())
        assert found, self.errors
        self.url = found[0]
        parts = urlsplit(self.url)
        self.port, self.address, self.key = parts.port, parts.netloc, parts.query[4:]
        self.network_address = f"{NETWORK}:{self.port}"

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    @property
    def errors(self):
        self._log.seek(0)
        return self._log.read().decode()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

"""A plain static host on loopback, with the site under a sub-path."""

import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class StaticHost:
    """Serves `root`, whose `cards` folder is the site."""

    def __init__(self, root):
        self.root, self.port = root, 0
        self.start()

    def start(self):
        handler = partial(_Quiet, directory=self.root)
        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), handler)
        self.port = self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}/cards/"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


def build_site(root, main=None):
    """With `main`, that program is built in place of the app."""
    script = "import pathlib, sys, web; web.build(pathlib.Path(sys.argv[1]), *sys.argv[2:])"
    arguments = [str(root / "cards"), *([main] if main else [])]
    build = Path(__file__).parents[2] / "build"
    subprocess.run([sys.executable, "-c", script, *arguments], cwd=build, check=True)
    return root

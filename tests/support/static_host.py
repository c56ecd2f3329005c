"""A plain static host on loopback, with the site under a sub-path."""

import json
import subprocess
import sys
import threading
from base64 import b64encode
from functools import partial
from hashlib import sha256
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

BYTES_KEPT = """async () => {
  let bytes = 0;
  for (const name of await caches.keys())
    for (const kept of await (await caches.open(name)).matchAll())
      bytes += (await kept.blob()).size;
  return bytes;
}"""


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        self.server.asked.append(self.path)


class StaticHost:
    """Serves `root`, whose `cards` folder is the site."""

    def __init__(self, root):
        self.root = root
        handler = partial(_Quiet, directory=self.root)
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), handler)
        self.asked = self._server.asked = []
        self.url = f"http://127.0.0.1:{self._server.server_port}/cards/"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def publish_again(self):
        """Replaces the site with the same one as another version, and gives that one's folder."""
        site = self.root / "cards"
        listing = json.loads((site / "version.json").read_bytes())
        folder = (site / listing["version"]).rename(site / "again")
        page = (site / "index.html").read_bytes().replace(listing["version"].encode(), b"again")
        for copy in (site, folder):
            (copy / "index.html").write_bytes(page)
        listing["files"]["index.html"] = f"sha256-{b64encode(sha256(page).digest()).decode()}"
        (site / "version.json").write_bytes(json.dumps({**listing, "version": "again"}).encode())
        return folder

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

"""A page in WebKit or Firefox. Controls are found by their names and pressed with the pointer."""

import base64
import mimetypes
import time
from math import dist

from tests.support.tablet import NO_LONGER_A_REPEAT
from tests.support.waiting import FIELD_IS_LIVE, until

FIND = """const [selector, name] = arguments;
  const nameOf = (node) => (node.ariaLabel || node.textContent).trim();
  const nodes = [...document.querySelectorAll(selector)];
  const found = nodes.findLast((node) => nameOf(node).startsWith(name));
  if (!found) return null;
  const { x, y, width, height } = found.getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];"""
RELOAD = "window.stale = true; location.reload()"
DRAWN = 'return !window.stale && document.getElementById("cover")?.hidden'
# WebDriver cannot work the system's own dialogs, so each is caught as the page opens it.
CATCH_DIALOGS = """const { click } = HTMLInputElement.prototype;
HTMLInputElement.prototype.click = function () {
  click.call(navigator.vendor ? this : document.body.appendChild(this));
};
addEventListener("click", (event) => {
  const { download, href, type } = event.target;
  if (download || type === "file") event.preventDefault();
  if (!download) return;
  const reader = new FileReader();
  reader.onload = () => (window.saved = reader.result);
  setTimeout(async () => reader.readAsDataURL(await (await fetch(href)).blob()));
}, true);"""
ENTER = "\ue007"
BUTTON = "flt-semantics[role=button]"


class Pointed:
    def __init__(self, engine, url):
        self.engine, self._last_spot = engine, (0, 0)
        engine.open(url)
        self._wake()

    def _wake(self):
        until(lambda: self.engine.run(DRAWN), "the first screen")
        self.engine.run('document.querySelector("flt-semantics-placeholder").click()')
        self.engine.run(CATCH_DIALOGS)

    def restarts_on(self, name):
        """Taps it, and waits for the page to have reloaded by itself."""
        self.engine.run("window.stale = true")
        self.tap(name)
        self._wake()

    def reload_and_tap(self, name):
        """On the canvas, as a finger does when no screen reader is on."""
        spot = until(lambda: self.engine.run(FIND, BUTTON, name), name)
        self.engine.run(RELOAD)
        until(lambda: self.engine.run(DRAWN), "the first screen")
        self.engine.click(*spot)
        self._wake()

    def go(self, route):
        self.engine.run("location.hash = arguments[0]", route)

    def sees(self, *texts):
        for words in texts:
            until(lambda words=words: self.engine.run(FIND, "flt-semantics", words), words)

    def tap(self, *names, among=BUTTON):
        for name in names:
            spot = until(lambda name=name: self.engine.run(FIND, among, name), name)
            if dist(spot, self._last_spot) < 50:
                time.sleep(NO_LONGER_A_REPEAT)
            self.engine.click(*spot)
            self._last_spot = spot

    def seat(self, *names):
        """The field is touched once, since Enter must leave it ready."""
        self.tap("Someone new", among="textarea")
        until(lambda: self.engine.run("return document.activeElement.ariaLabel") == "Someone new")
        self.engine.run(f"return ({FIELD_IS_LIVE})()")
        for name in names:
            self.engine.send_keys("textarea:focus", name + ENTER)
            self.sees(f"{name}’s seat")
            until(lambda: self.engine.run("return !document.activeElement.value"), "an empty field")

    def download(self, name):
        """Gives the file's type and its bytes."""
        if folder := getattr(self.engine, "downloads", None):
            return self._real_download(name, folder)
        self.engine.run("window.saved = null")
        self.tap(name)
        kind, content = until(lambda: self.engine.run("return window.saved"), name).split(
            ";base64,"
        )
        return kind.removeprefix("data:"), base64.b64decode(content)

    def _real_download(self, name, folder):
        self.tap(name)
        (file,) = until(lambda: [f for f in folder.glob("scorekeeper-*.json") if f.stat().st_size])
        content = file.read_bytes()
        file.unlink()
        return mimetypes.guess_type(file)[0], content

    def upload(self, name, file):
        self.tap(name)
        until(lambda: self.engine.run("return !!document.querySelector('input[type=file]')"), name)
        self.engine.send_keys("input[type=file]", str(file))

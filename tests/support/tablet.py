"""A page in Chromium, driven through its accessible names."""

import os
import re
import shutil

from playwright.sync_api import expect

from tests.support.waiting import FIELD_IS_LIVE, PATIENCE

LANDSCAPE, PORTRAIT, SMALL, PHONE = (1180, 820), (820, 1180), (1024, 600), (360, 740)
SIZES = LANDSCAPE, PORTRAIT, SMALL, PHONE
# The app ignores a second touch on one spot within 0.6 s.
NO_LONGER_A_REPEAT = 0.65
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]

# The server answers a ping in its turn, so by the second answer it has sent all that it owed.
CATCH_UP = """{
  let socket;
  window.WebSocket = class extends WebSocket {
    constructor(...parts) { socket = super(...parts); }
    send(message) {
      if (message.byteLength && new TextDecoder().decode(message).includes("resize")) {
        window.sizeSent = `${innerWidth} ${innerHeight}`;
      }
      super.send(message);
    }
  };
  const pong = () => new Promise((resolve) => {
    socket.addEventListener("message", ({ data }) => data === "pong" && resolve());
    socket.send("ping");
  });
  const frame = () => new Promise(requestAnimationFrame);
  window.catchUp = async () => {
    for (const step of [frame, pong, pong, frame, frame]) await step();
  };
}"""

TOUCH_AT = """([clientX, clientY, time]) => {
  const pointerId = (window.touches = (window.touches ?? 100) + 1);
  for (const [type, buttons] of [["pointerdown", 1], ["pointerup", 0]]) {
    const touch = { clientX, clientY, pointerId, buttons, pointerType: "touch", bubbles: true };
    const event = new PointerEvent(type, touch);
    Object.defineProperty(event, "timeStamp", { value: time });
    document.querySelector("flutter-view").dispatchEvent(event);
  }
}"""
# A screen reader's click reaches a key whatever lies over it, so a key in view is touched on the
# canvas, as a finger would. The touches are dated a second apart, so that none is a repeat.
TOUCH = f"""(key) => {{
  if (!key.isConnected) return false;
  const {{ x, y, width, height }} = key.getBoundingClientRect();
  const spot = [x + width / 2, y + height / 2];
  const time = performance.now() + 1000 * (window.touches ?? 100);
  if (document.elementsFromPoint(...spot).includes(key)) ({TOUCH_AT})([...spot, time]);
  else {{
    // Flutter drops a click that is dated before the last touch.
    const click = new MouseEvent("click", {{ bubbles: true }});
    key.dispatchEvent(Object.defineProperty(click, "timeStamp", {{ value: time }}));
  }}
  return true;
}}"""
# Keeps what the cover's board said, since it goes when the app is drawn.
COVER_TEXT = """new MutationObserver(() => {
  const parts = document.querySelectorAll("#board:not([hidden]) :is(span, h2, #stage)");
  if (parts.length) window.onTheCover = [...parts].map((part) => part.textContent);
}).observe(document, { subtree: true, attributeFilter: ["hidden"] });"""
TWICE_THE_TEXT = """addEventListener("DOMContentLoaded", () => {
  document.documentElement.style.fontSize = "32px";
})"""
expect.set_options(timeout=PATIENCE * 1000)


def launch_options(*flags, program="chromium"):
    path = (
        os.environ.get("SCOREKEEPER_CHROMIUM") or shutil.which(program) or shutil.which("chromium")
    )
    return {"executable_path": path, "args": [*FLAGS, *flags]}


def unwatched_options(*flags):
    """For tests, which read names and places. Pixels are slow to draw with no GPU."""
    thrift = "--disable-gl-drawing-for-tests", "--js-flags=--liftoff-only"
    return launch_options(*thrift, *flags, program="chromium-headless-shell")


def context_options(size=LANDSCAPE, **more):
    return {"viewport": {"width": size[0], "height": size[1]}, "has_touch": True, **more}


def starting(words):
    return re.compile("^" + re.escape(words).replace("/", r"\/"))


class Tablet:
    def __init__(self, context, url, *, names=True):
        self.page = context.new_page()
        self.page.set_default_timeout(PATIENCE * 1000)
        self.taps = self._touches = 0
        self.requests, self.errors = [], []
        self.page.on("requestfinished", lambda request: self.requests.append(request.url))
        self.page.on("pageerror", self.errors.append)
        self.page.on("console", lambda said: said.type == "error" and self.errors.append(said.text))
        self.page.add_init_script(CATCH_UP)
        self.page.goto(url)
        self.wake(names=names)

    def wake(self, *, names=True):
        """Waits for the first screen, and turns on the names that a screen reader would get."""
        self.page.wait_for_selector("flt-semantics-placeholder", state="attached")
        self.page.wait_for_selector("#cover", state="hidden")
        if names:
            self.page.locator("flt-semantics-placeholder").dispatch_event("click")

    def reload(self):
        self.page.reload()
        self.wake()

    def go(self, route):
        self.page.evaluate("route => location.hash = route", route)

    def resize(self, size):
        """Flet waits a moment before it tells the server."""
        viewport = {"width": size[0], "height": size[1]}
        if viewport != self.page.viewport_size:
            self.page.set_viewport_size(viewport)
            self.page.wait_for_function(
                "(size) => window.sizeSent === size", arg=f"{size[0]} {size[1]}"
            )
            self.catch_up()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str)).first

    def text(self, words):
        """Its whole name, which may go on with a comma and a caption."""
        if isinstance(words, str):
            words = re.compile(starting(words).pattern + "($|, )")
        return self.page.get_by_text(words).first

    def sees(self, *texts):
        for words in texts:
            expect(self.text(words)).to_be_attached()

    def lacks(self, words):
        expect(self.text(words)).not_to_be_attached()

    def offers(self, name):
        expect(self.button(name)).to_be_attached()

    def tap(self, *names):
        for name in names:
            while not self.button(name).evaluate(TOUCH):
                self.frames(1)
            self.taps += 1

    def touch(self, spot, again_after=(), after_each=lambda: None):
        """On the canvas. Each is answered before the next, which is dated so many seconds later."""
        self._touches += 1
        for seconds in (0, *again_after):
            self.page.evaluate(TOUCH_AT, [*spot, 1e9 + 10_000 * self._touches + 1000 * seconds])
            self.catch_up()
            after_each()

    def touch_all(self, spots):
        touch = f"(spots) => spots.forEach((spot, at) => ({TOUCH_AT})([...spot, 1e8 + 1000 * at]))"
        self.page.evaluate(touch, list(map(list, spots)))
        self.catch_up()

    def spot(self, name):
        # There is none if the key is replaced while it is being measured.
        while not (box := self.button(name).bounding_box()):
            self.frames(1)
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def type(self, label, words):
        field = self.page.get_by_role("textbox", name=label).first
        field.click()
        self.page.evaluate(FIELD_IS_LIVE)
        field.fill(words)
        self.frames(2)

    def catch_up(self):
        """Waits until whatever was sent to the server has been answered and drawn."""
        self.page.evaluate("catchUp()")

    def once_still(self, script):
        """What the script gives twice running, since a busy machine can draw a screen late."""
        self.catch_up()
        before = None
        while (now := self.page.evaluate(script)) != before:
            before = now
            self.catch_up()
        return now

    def frames(self, count):
        for _ in range(count):
            self.page.evaluate("new Promise(requestAnimationFrame)")

    def seat(self, title, names):
        self.tap(f"New {title} game")
        for name in names:
            self.type("Someone new", name)
            self.page.keyboard.press("Enter")
            self.offers(f"{name}’s seat")

    def start(self, title, names):
        self.seat(title, names)
        self.tap("Start game")
        self.offers("Game menu")
        self.taps = 0

    def download(self, name):
        with self.page.expect_download() as download:
            self.tap(name)
        return download.value.path().read_bytes()

    def upload(self, name, file):
        with self.page.expect_file_chooser() as chooser:
            self.button(name).click()
        chooser.value.set_files(file)

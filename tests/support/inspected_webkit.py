"""WebKit with its storage on disk. Under WebDriver that is in memory, and dies with its process."""

import json
import re
import socket
from contextlib import ExitStack, suppress
from itertools import count
from urllib.request import ProxyHandler, build_opener

import psutil
from websockets.sync.client import connect

from tests.support.engines import mini_browser, running, virtual_screen
from tests.support.pointed import ENTER
from tests.support.waiting import PATIENCE, until

CLICK = """const [clientX, clientY] = arguments;
const view = document.querySelector("flutter-view");
for (const [type, buttons] of [["pointerdown", 1], ["pointerup", 0]])
  view.dispatchEvent(
    new PointerEvent(type, { clientX, clientY, buttons, pointerType: "touch", bubbles: true }));"""


def _listed_page(address, url):
    with suppress(OSError), build_opener(ProxyHandler({})).open(f"http://{address}/") as reply:
        found = re.search(re.escape(url) + r".*?(/socket/\d+/\d+/WebPage)", reply.read().decode())
        return found and found[1]


class InspectedWebKit:
    """Driven through its inspector, which gives no real pointer or keys."""

    def __init__(self, home):
        self._parts, self._calls = ExitStack(), count(1)
        self._environment = self._parts.enter_context(virtual_screen(home))

    def open(self, url):
        with socket.create_server(("127.0.0.1", 0)) as free:
            address = f"127.0.0.1:{free.getsockname()[1]}"
        environment = {**self._environment, "WEBKIT_INSPECTOR_HTTP_SERVER": address}
        command = [mini_browser(), "--geometry=1024x700", url]
        self._process = self._parts.enter_context(running(command, env=environment))
        target = until(lambda: _listed_page(address, url.partition("#")[0]), "the inspector")
        link = connect(f"ws://{address}{target}", proxy=None, ping_interval=None)
        self._link = self._parts.enter_context(link)
        self._page = json.loads(self._link.recv(PATIENCE))["params"]["targetInfo"]["targetId"]

    def run(self, script, *arguments):
        call = next(self._calls)
        source = f"(function () {{ {script} }})(...{json.dumps(arguments)})"
        asked = {"expression": source, "returnByValue": True}
        message = json.dumps({"id": call, "method": "Runtime.evaluate", "params": asked})
        to_page = {"targetId": self._page, "message": message}
        method = "Target.sendMessageToTarget"
        self._link.send(json.dumps({"id": call, "method": method, "params": to_page}))
        while True:
            told = json.loads(self._link.recv(PATIENCE))
            if told.get("method") == "Target.didCommitProvisionalTarget":
                self._page = told["params"]["newTargetId"]
                return None
            answer = json.loads(told.get("params", {}).get("message", "{}"))
            if answer.get("id") == call:
                return answer.get("result", {}).get("result", {}).get("value")

    def click(self, x, y):
        self.run(CLICK, x, y)

    def send_keys(self, _selector, keys):
        """As an on-screen keyboard does, with a new line for Enter."""
        self.run(
            "document.execCommand('insertText', false, arguments[0])", keys.replace(ENTER, "\n")
        )

    def kill_network_process(self):
        """That of this browser alone. It holds the storage."""
        started = psutil.Process(self._process.pid).children(recursive=True)
        (network,) = (child for child in started if child.name().startswith("WebKitNetwork"))
        network.kill()

    def close(self):
        self._parts.close()

"""WebKit and Firefox, each on a virtual screen, driven by WebDriver's pointer and keys."""

import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path

from marionette_driver.marionette import Marionette
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tests.support.waiting import until

WINDOW = 1024, 700
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
FIREFOX_SETTINGS = {
    "marionette.port": 0,
    "webgl.force-enabled": "true",
    "browser.download.folderList": 2,
    "browser.download.alwaysOpenPanel": "false",
    "javascript.options.wasm_optimizingjit": "false",
    "network.proxy.type": 0,
    "network.dns.disabled": "true",
    "network.connectivity-service.enabled": "false",
}


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not installed: see tests/README.md"
    return found


@contextmanager
def running(command, **more):
    process = subprocess.Popen(command, **{**QUIET, **more})
    try:
        yield process
    finally:
        process.terminate()
        process.wait()


@contextmanager
def virtual_screen(home):
    """Gives the environment for a browser whose every file stays under `home`."""
    xvfb = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1000x24", "-nolisten", "tcp"]
    # Flutter does not start under the C locale.
    subprocess.run(
        [program("localedef"), "-i", "en_GB", "-f", "UTF-8", home / "en_GB.UTF-8"], check=True
    )
    with running(xvfb, stdout=subprocess.PIPE, encoding="utf-8") as screen, screen.stdout:
        yield {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "DISPLAY": f":{screen.stdout.readline().strip()}",
            "LOCPATH": str(home),
            "LC_ALL": "en_GB.UTF-8",
            # Its optimising compilers would cost more than they saved in one short game.
            "JSC_useOMGJIT": "0",
            "JSC_useFTLJIT": "0",
            # Safari gives a worker no more stack than this.
            "JSC_maxPerThreadStackUsage": "524288",
            "LIBGL_ALWAYS_SOFTWARE": "1",
        }


def mini_browser():
    return str(next(Path("/usr/lib").glob("*/webkit2gtk-4*/MiniBrowser")))


class WebKit:
    """WebKitGTK, which shares Safari's engine but not its shell."""

    def __init__(self, home):
        self._parts = ExitStack()
        environment = self._parts.enter_context(virtual_screen(home))
        options = webdriver.WebKitGTKOptions()
        options.binary_location = mini_browser()
        options.add_argument("--automation")
        options.add_argument("--features=+StorageAPI,+StorageAPIEstimate")
        service = webdriver.WebKitGTKService(
            program("WebKitWebDriver"), env=environment, service_args=["--host=127.0.0.1"]
        )
        self._driver = self._parts.enter_context(webdriver.WebKitGTK(options, service))
        self._driver.set_window_size(*WINDOW)

    def open(self, url):
        self._driver.get(url)

    def run(self, script, *arguments):
        return self._driver.execute_script(script, *arguments)

    def click(self, x, y):
        actions = ActionBuilder(self._driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def send_keys(self, selector, keys):
        self._driver.find_element("css selector", selector).send_keys(keys)

    def close(self):
        self._parts.close()


class Firefox:
    def __init__(self, home):
        self._parts = ExitStack()
        environment = self._parts.enter_context(virtual_screen(home))
        self.downloads = home
        (profile := home / "profile").mkdir()
        settings = {**FIREFOX_SETTINGS, "browser.download.dir": f'"{home}"'}
        lines = (f'user_pref("{name}", {value});\n' for name, value in settings.items())
        (profile / "user.js").write_text("".join(lines), encoding="utf-8")
        command = [
            program("firefox-esr", "firefox"),
            "--marionette",
            "--no-remote",
            "--profile",
            profile,
        ]
        self._parts.enter_context(running(command, env=environment))
        told = profile / "MarionetteActivePort"
        self._driver = Marionette(port=int(until(lambda: told.exists() and told.read_bytes())))
        self._driver.start_session({"strictFileInteractability": False})
        self._parts.callback(self._driver.delete_session)
        self._driver.set_window_rect(0, 0, width=WINDOW[0], height=WINDOW[1])

    def open(self, url):
        self._driver.navigate(url)

    def run(self, script, *arguments):
        return self._driver.execute_script(script, arguments, sandbox=None)

    def click(self, x, y):
        self._driver.actions.sequence("pointer", "mouse").pointer_move(x, y).click().perform()

    def send_keys(self, selector, keys):
        self._driver.find_element("css selector", selector).send_keys(keys)

    def close(self):
        self._parts.close()

"""The browsers that the tests drive, installed where that takes no password."""

import os
import shutil
import subprocess

from environment import PYTHON

# Debian's packages, by the program that shows them to be there.
PACKAGES = {
    "chromium": ["chromium"],
    "chromium-headless-shell": ["chromium-headless-shell"],
    "firefox-esr": ["firefox-esr"],
    "WebKitWebDriver": ["webkit2gtk-driver", "libgl1-mesa-dri", "libegl1", "libgles2", "dbus-x11"],
    "Xvfb": ["xvfb", "xauth"],
    "locale-gen": ["locales"],
}


def install() -> None:
    missing = [
        name for program, names in PACKAGES.items() if not shutil.which(program) for name in names
    ]
    if missing and shutil.which("apt-get") and os.geteuid() == 0:
        unattended = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        subprocess.call(["apt-get", "update", "-qq"])
        command = ["apt-get", "install", "-y", "-qq", "--no-install-recommends", *missing]
        subprocess.call(command, env=unattended, stdout=subprocess.DEVNULL)
    if not (os.environ.get("SCOREKEEPER_CHROMIUM") or shutil.which("chromium")):
        subprocess.check_call([PYTHON, "-m", "playwright", "install", "--only-shell", "chromium"])

"""Windows, macOS and the native builders, by stand-ins that behave as their sources say."""

import asyncio
import errno
import importlib
import os
import re
import shutil
import signal
import socket
import sqlite3
import subprocess
import tomllib
from contextlib import closing
from dataclasses import fields
from datetime import UTC, datetime
from pathlib import Path, PureWindowsPath
from types import SimpleNamespace

import pytest
from starlette.responses import Response

from scorekeeper.hosts.served import addresses, network
from scorekeeper.local_time import local
from scorekeeper.store.db.file_format import address
from scorekeeper.ui import theme

ROOT = Path(__file__).parents[2]


@pytest.fixture
def build_script(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "build")
    return importlib.import_module


def test_real_adapters_come_first(monkeypatch):
    def adapter(name, *ips):
        return SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip) for ip in ips])

    adapters = [
        adapter("VirtualBox Host-Only", "192.168.56.1"),
        adapter("bridge100", "192.168.64.1"),
        adapter("Loopback", "127.0.0.1"),
        adapter("Unplugged", "169.254.0.7", ("fe80::1", 0, 0)),
        adapter("Wi-Fi", "10.0.0.5"),
        adapter("Ethernet", "192.168.1.20"),
    ]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)
    assert list(addresses.local_addresses().values()) == [
        *("Ethernet", "Wi-Fi"),
        *("VirtualBox Host-Only", "bridge100"),
    ]


def test_every_text_style_names_the_font_since_a_native_build_has_no_stand_in():
    theme.apply(page := SimpleNamespace(theme=None, dark_theme=None))
    for styles in (page.theme.text_theme, page.dark_theme.text_theme):
        given = filter(None, (getattr(styles, field.name) for field in fields(styles)))
        assert {style.font_family for style in given} == {"Inter"}


def test_a_port_that_windows_reserves_is_passed_over(monkeypatch):
    create_server, reserved = socket.create_server, 8517

    def as_windows(where, **more):
        if where[1] == reserved:
            raise OSError(errno.EACCES, "forbidden by its access permissions")
        return create_server(where, **more)

    monkeypatch.setattr(socket, "create_server", as_windows)
    monkeypatch.setattr(addresses, "_USUAL_PORTS", [reserved, 0])
    with addresses.listen("127.0.0.1", None) as listener:
        assert listener.getsockname()[1] != reserved


def test_on_windows_ctrl_c_is_left_to_the_app(build_script, monkeypatch):
    environment, handlers = build_script("environment"), {}

    def wait():
        return 0 if handlers == {signal.SIGINT: signal.SIG_IGN} else 1

    monkeypatch.setattr(environment, "os", SimpleNamespace(name="nt"))
    monkeypatch.setattr(signal, "signal", handlers.__setitem__)
    monkeypatch.setattr(subprocess, "Popen", lambda _: SimpleNamespace(wait=wait))
    with pytest.raises(SystemExit, match="0"):
        environment.hand_over("-m", "scorekeeper")


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (r"\\nas\cards\games.db", "file:////nas/cards/games.db?mode=ro"),
        (r"C:\Users\Zoë #1\games.db", "file:///C:/Users/Zo%C3%AB%20%231/games.db?mode=ro"),
    ],
)
def test_a_windows_path_has_no_authority(path, uri):
    assert address(SimpleNamespace(absolute=lambda: PureWindowsPath(path)), "ro") == uri


@pytest.mark.linux
def test_sqlite_opens_a_path_in_the_form_of_a_share(db):
    with closing(sqlite3.connect(address(Path(f"/{db.path}"), "ro"), uri=True)) as connection:
        assert connection.execute("PRAGMA user_version").fetchone() == (4,)


class WindowsMoment(datetime):
    def astimezone(self, zone=None):
        if self.year < 1970 and not (zone and self.tzinfo):
            raise OSError(errno.EINVAL, "Invalid argument")
        return super().astimezone(zone)


def test_a_game_from_before_1970_has_a_local_time():
    noon = local(WindowsMoment(1968, 2, 29, 12))
    assert f"{local(noon.astimezone(UTC)):%d %b %Y %H:%M}" == "29 Feb 1968 12:00"
    sources = (ROOT / "scorekeeper").rglob("*.py")
    askers = [file.name for file in sources if b".astimezone()" in file.read_bytes()]
    assert askers == ["local_time.py"]


def test_a_phone_gets_python_3_12_and_the_signing_options(build_script, monkeypatch, tmp_path):
    native, commands = build_script("native"), []
    monkeypatch.setattr(native, "DIST", tmp_path)
    monkeypatch.setattr(native, "set_up", lambda extra: None)
    monkeypatch.setattr(subprocess, "call", lambda command, cwd: commands.append(command))
    native.main(["ipa", "--ios-team-id", "TEAM"])
    project = tomllib.loads((tmp_path / "native/pyproject.toml").read_text(encoding="utf-8"))
    assert project["project"]["requires-python"] == "==3.12.*"
    assert "-Xmx3G" in project["tool"]["flet"]["android"]["gradle_properties"]["org.gradle.jvmargs"]
    assert commands[0][1:] == [
        "build",
        "ipa",
        "--output",
        tmp_path / "ipa",
        "--ios-team-id",
        "TEAM",
    ]


def workflow_and_its_script(name):
    workflow = (ROOT / f".github/workflows/{name}.yml").read_text(encoding="utf-8")
    return workflow, re.search(r"run: \|\n((?: {10}.*\n)+)", workflow)[1]


@pytest.mark.linux
@pytest.mark.parametrize(
    ("answer", "output"), [("echo workflow", "enabled=true\n"), ("echo legacy", ""), ("false", "")]
)
def test_a_push_publishes_only_where_pages_is_turned_on(tmp_path, answer, output):
    workflow, script = workflow_and_its_script("pages")
    (told := tmp_path / "output").touch()
    command = [shutil.which("bash"), "-ec", f"gh() {{ {answer}; }}\n{script}"]
    subprocess.run(command, env={"GITHUB_OUTPUT": str(told)}, check=True)
    assert told.read_text(encoding="utf-8") == output
    assert "push:\n    branches: [main]" in workflow


@pytest.mark.linux
@pytest.mark.parametrize(("secret", "keystore"), [("", None), ("a2V5", b"key")])
def test_the_android_workflow_signs_or_fails(tmp_path, secret, keystore):
    workflow, script = workflow_and_its_script("apk")
    settings = {"KEYSTORE": secret, "RUNNER_TEMP": str(tmp_path), "PATH": os.environ["PATH"]}
    ran = subprocess.run([shutil.which("bash"), "-ec", script], env=settings)
    unpacked = (tmp_path / "upload.jks").read_bytes() if ran.returncode == 0 else None
    assert unpacked == keystore
    assert '--android-signing-key-store "$RUNNER_TEMP/upload.jks"' in workflow


def test_the_server_avoids_the_loop_that_stops_listening_on_windows(monkeypatch):
    with monkeypatch.context() as on_windows:
        on_windows.setattr(network, "sys", SimpleNamespace(platform="win32"))
        config = network.server_config(Response(), compressed=False)
    assert config.get_loop_factory() is asyncio.SelectorEventLoop

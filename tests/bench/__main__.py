"""Runs the benchmarks named on the command line, or all of them."""

import sys
import tempfile
from pathlib import Path

from tests.bench import in_browser, large_store, server_time

BENCHMARKS = {
    "server": server_time.run,
    "taps": in_browser.in_chromium(in_browser.served),
    "start": in_browser.in_chromium(in_browser.served_start),
    "recovery": in_browser.in_chromium(in_browser.recovery),
    "alone": in_browser.in_chromium(in_browser.alone),
    "alone-start": in_browser.in_chromium(in_browser.alone_start),
    "alone-plan": in_browser.in_chromium(in_browser.alone_plan),
    "files": large_store.files,
    "fifty-thousand": large_store.fifty_thousand,
    "migration": large_store.migration,
    "records": server_time.records,
    "memory": large_store.memory,
}

if unknown := set(sys.argv[1:]) - set(BENCHMARKS):
    sys.exit(f"There is no benchmark {unknown.pop()}: choose from {', '.join(BENCHMARKS)}.")
for name in sys.argv[1:] or BENCHMARKS:
    with tempfile.TemporaryDirectory() as folder:
        BENCHMARKS[name](Path(folder))

"""Waiting for something to be so, in place of waiting for a time."""

import time

PATIENCE = 40
# Flutter listens to a text field only once it has drawn it focused, and tells nobody when that is.
FIELD_IS_LIVE = """async () => {
  for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
  await new Promise((resolve) => setTimeout(resolve, 50));
}"""


def until(check, what="it"):
    deadline = time.monotonic() + PATIENCE
    while not (found := check()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.03)
    return found

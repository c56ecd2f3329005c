// The in-browser edition: Python runs in a worker, and starts beside Flutter.

import { cover, coverForGood, showGameInPlay } from "../page/cover.js";
import { isWebKit } from "../page/device.js";
import { firstScreen, startFlutter } from "../page/flutter.js";
import { restart, restartCause } from "../page/restart.js";
import { storedBoard } from "./database.js";
import { install, lookForUpdate, notePlay, switchToNewVersion } from "./offline.js";
import { adviseOnStorage } from "./storage.js";

const LONGEST_START = 20_000;

showGameInPlay(storedBoard());
const offline = !(await switchToNewVersion()) && (await install());
if (offline) start();
else location.reload();

function start() {
  const python = new Worker(new URL("worker.js", import.meta.url), { type: "module", name: isWebKit ? "webkit" : "" });
  const advise = (advice) => python.postMessage({ advice });
  let started;
  const listening = new Promise((resolve) => (started = resolve));
  const deliver = startFlutter((message) => listening.then(() => python.postMessage(message, [message.buffer])));
  const stuck = setTimeout(seekARepair, LONGEST_START);
  firstScreen.then(() => clearTimeout(stuck));
  function failed(reason) {
    coverForGood("Scorekeeper could not start", `Your games are untouched. ${reason}`, "Try again");
    seekARepair();
  }

  python.onerror = () => failed("Part of it did not load: check the connection.");
  python.onmessage = ({ data }) => {
    if (data instanceof Uint8Array) deliver(data);
    else if ("playing" in data) notePlay(data.playing);
    else if (data.unreachable) restart("storage", "The games cannot be reached");
    else if (data.failed) failed(data.failed);
    else if (data.progress) cover("Scorekeeper", data.progress);
    else if (data.started) started();
  };

  advise({ offline, tapLost: restartCause === "storage" });
  adviseOnStorage((storage) => advise({ storage }));
  // An update waits for the first screen, so that it does not slow the start.
  firstScreen.then(lookForUpdate).then((news) => news && advise({ offline: news }));
  giveWayToNewerTabs(python);
  handOverPickedFiles(python);
}

// Flet would read a picked file whole before Python could refuse it for its size.
function handOverPickedFiles(python) {
  const { click } = HTMLInputElement.prototype;
  HTMLInputElement.prototype.click = function () {
    if (this.type === "file") this.addEventListener("change", () => python.postMessage({ picked: this.files[0] }), true);
    click.call(this);
  };
}

// A version that cannot start must not hold back the one that mends it.
function seekARepair() {
  notePlay(false);
  lookForUpdate();
}

function giveWayToNewerTabs(python) {
  const tabs = new BroadcastChannel(location.pathname.replace(/index\.html$/, ""));
  tabs.postMessage("opened");
  tabs.onmessage = () => {
    python.terminate();
    coverForGood("Open in another tab", "Scorekeeper keeps score in one tab at a time. Nothing is lost.", "Use it here");
  };
}

// Runs Python. `bridge` is what scorekeeper/hosts/browser.py is given.

// Before Pyodide, which looks at the device as it is imported.
import "./ipad.js";
import { loadPyodide } from "../pyodide/pyodide.mjs";
import { Disk, FOLDER } from "./disk.js";

const base = new URL("..", import.meta.url);
const disk = new Disk(() => postMessage({ unreachable: true }));
const flet = { documentUrl: base.href };
let picked;
let adviceChanged = () => {};

const bridge = {
  advice: { offline: "", storage: "", tapLost: false },
  folder: FOLDER,
  catchUp: () => disk.catchUp(),
  flush: () => disk.flush(),
  hasBoard: () => disk.hasBoard,
  stageBoard: (board) => disk.stageBoard(board),
  show: (progress) => postMessage({ progress }),
  fail: (failed) => postMessage({ failed }),
  notePlay: (playing) => postMessage({ playing }),
  readPicked: () => picked.arrayBuffer().catch(() => undefined),
  onAdvice: (listener) => void (adviceChanged = listener.copy()),
};

onmessage = ({ data }) => {
  if (data instanceof Uint8Array) flet.send(data);
  else if (data.picked) picked = data.picked;
  else {
    Object.assign(bridge.advice, data.advice);
    adviceChanged();
  }
};

async function download(name) {
  return new Uint8Array(await (await fetch(new URL(name, base))).arrayBuffer());
}

try {
  const [python, stored, packages, app] = await Promise.all([
    loadPyodide({ indexURL: new URL("pyodide/", base).href }),
    disk.claim(),
    download("packages.zip"),
    download("app.zip"),
  ]);
  disk.mount(python.FS, stored);
  python.FS.writeFile("/packages.zip", packages, { canOwn: true });
  python.unpackArchive(app, "zip", { extractDir: "/app" });
  python.registerJsModule("flet_js", flet);
  python.registerJsModule("bridge", bridge);
  await python.runPythonAsync("import sys; sys.path[:0] = '/app', '/packages.zip'; import main");
  await flet.start_connection((message) => {
    const bytes = message.toJs();
    postMessage(bytes, [bytes.buffer]);
  });
  postMessage({ started: true });
} catch (failure) {
  console.error(failure);
  bridge.fail(String(failure.message ?? failure.name).trim().split("\n").pop());
}

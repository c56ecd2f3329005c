// The served edition's link: a WebSocket with a heartbeat. While the server is silent the page is
// covered, and once a new connection would work the page reloads, since all its state is stored.

import { base, clientFiles } from "../page/client.js";
import { cover, showGameInPlay, uncover } from "../page/cover.js";
import { download } from "../page/download.js";
import { firstScreen, startFlutter } from "../page/flutter.js";
import { restart } from "../page/restart.js";
import "./clipboard.js";

const BEAT = 500;
const RETRY = 100;
const BEATS_UNTIL_COVERED = 4;

history.replaceState(history.state, "", location.pathname + location.hash);
showGameInPlay(fetch("/watch/board").then((answer) => answer.json()));

// A first visit fills the browser's cache ahead of Flutter, so that it can show how far it has got.
try {
  if (localStorage.downloaded !== base) {
    const sizes = await (await fetch(`${base}sizes.json`)).json();
    await download(clientFiles.map((name) => ({ url: base + name, size: sizes[name] })));
    localStorage.downloaded = base;
  }
} catch {
  // Flutter fetches whatever is still missing.
}

const socket = new WebSocket(`${location.protocol.replace("http", "ws")}//${location.host}/${Math.random().toString(36).slice(2)}/ws`);
socket.binaryType = "arraybuffer";
const open = () => socket.readyState === WebSocket.OPEN;
const deliver = startFlutter(
  (message) => open() && socket.send(message),
  new Promise((resolve) => (socket.onopen = resolve)),
);

let missed = 0;
let covered = false;
let asking = false;
let leaving = false;
// A link that never worked might never do, so it is tried only a few times.
let reload = () => restart("link", "The computer cannot be reached");
firstScreen.then(() => (reload = () => location.reload()));

socket.onmessage = ({ data }) => {
  missed = 0;
  if (covered) uncover();
  covered = false;
  if (typeof data !== "string") deliver(new Uint8Array(data));
  else if (data.startsWith("?key=")) leave(() => location.replace(`/${data}${location.hash}`));
};
socket.onclose = () => setInterval(lost, RETRY);

setInterval(() => {
  if (open()) socket.send("ping");
  if (++missed > BEATS_UNTIL_COVERED) lost();
}, BEAT);

async function lost() {
  if (leaving || asking) return;
  covered = true;
  cover("Connection lost", "Everything that was on the sheet is saved. Check that Scorekeeper is running on the computer, and lets tablets in.");
  try {
    asking = true;
    await fetch("/", { method: "HEAD", signal: AbortSignal.timeout(3 * BEAT) });
  } catch {
    return;
  } finally {
    asking = false;
  }
  // A link that only stalled gets a moment to deliver the taps that it holds.
  setTimeout(() => covered && leave(reload), open() ? BEAT : 0);
}

function leave(navigate) {
  if (!leaving) navigate();
  leaving = true;
  setTimeout(() => (leaving = false), 20 * BEAT);
}

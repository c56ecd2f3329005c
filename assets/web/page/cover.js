// The sheet of felt that hides the app while it loads, or while a tap could not be saved.

const felt = document.getElementById("cover");
const board = document.getElementById("board");
const bar = felt.querySelector("progress");

export function cover(title, detail, label = "", action = () => location.reload()) {
  if (felt.dataset.settled === "for good") return;
  board.remove();
  felt.querySelector("h1").textContent = title;
  felt.querySelector("p").textContent = detail;
  const button = felt.querySelector("button");
  button.textContent = label;
  button.hidden = !label;
  button.onclick = action;
  bar.hidden = true;
  felt.hidden = false;
}

// While the app loads, the table can already read where it had got to.
export async function showGameInPlay(asked) {
  const game = await asked.catch(() => undefined);
  const route = location.hash.slice(1) || "/";
  if (game?.route && ["/", game.route].includes(route) && board.isConnected) showBoard(game);
}

// For a page that only a reload can revive.
export function coverForGood(title, detail, label) {
  cover(title, detail, label);
  felt.dataset.settled = "for good";
}

export function showProgress(bytes, total) {
  const megabytes = (count) => Math.round(count / 1e6);
  felt.querySelector("p").textContent = bytes < total ? `Downloading, just this once: ${megabytes(bytes)} of ${megabytes(total)} MB` : "Laying the table…";
  Object.assign(bar, { hidden: false, max: total, value: bytes });
}

export function uncover() {
  if (felt.dataset.settled === "for good") return;
  felt.dataset.settled = "started";
  felt.hidden = true;
  board.remove();
  felt.className = "over-the-table";
}

for (const type of ["keydown", "pointerdown", "click"]) {
  const swallow = (event) => felt.hidden || felt.contains(event.target) || event.stopImmediatePropagation();
  addEventListener(type, swallow, true);
}

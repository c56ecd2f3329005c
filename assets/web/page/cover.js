// The sheet of felt that hides the app while it loads, or while a tap could not be saved.

const felt = document.getElementById("cover");

export function cover(title, detail, reloadLabel = "") {
  felt.querySelector("h1").textContent = title;
  felt.querySelector("p").textContent = detail;
  const button = felt.querySelector("button");
  button.textContent = reloadLabel;
  button.hidden = !reloadLabel;
  button.onclick = () => location.reload();
  felt.hidden = false;
}

export function uncover() {
  felt.hidden = true;
  felt.className = "over-the-table";
}

for (const type of ["keydown", "pointerdown", "click"]) {
  const swallow = (event) => felt.hidden || felt.contains(event.target) || event.stopImmediatePropagation();
  addEventListener(type, swallow, true);
}

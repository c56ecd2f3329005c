// Flet's file picker and downloads, mended for iOS.

import { cover, uncover } from "./cover.js";
import { isInstalled, isIPadOrIPhone } from "./device.js";

const KEEP_A_DOWNLOAD_FOR = 60_000;
const TYPES = { json: "application/json", csv: "text/csv", png: "image/png" };
const { click } = HTMLElement.prototype;
const { createObjectURL, revokeObjectURL } = URL;

// A file input that is not in the page can be collected before it reports the file.
HTMLInputElement.prototype.click = function () {
  if (this.type === "file") {
    this.hidden = true;
    document.body.append(this);
    this.addEventListener("change", () => dispatchEvent(new CustomEvent("file-picked", { detail: this.files[0] })), true);
    for (const ending of ["change", "cancel"]) this.addEventListener(ending, () => setTimeout(() => this.remove()));
  }
  click.call(this);
};

// Flet saves a file by giving its untyped bytes an address, clicking a link to that, and revoking it.
let newest;
URL.createObjectURL = (content) => createObjectURL((newest = content));
HTMLAnchorElement.prototype.click = function () {
  if (!this.download) return click.call(this);
  const file = new File([newest], this.download, { type: TYPES[this.download.split(".").pop()] });
  // A home-screen app has no downloads.
  if (isIPadOrIPhone && isInstalled && navigator.canShare?.({ files: [file] })) share(file);
  else download(file);
};

function download(file) {
  const href = createObjectURL(file);
  const link = Object.assign(document.createElement("a"), { href, download: file.name });
  click.call(document.body.appendChild(link));
  link.remove();
  // Safari fetches it after the click has returned.
  setTimeout(() => revokeObjectURL(href), KEEP_A_DOWNLOAD_FOR);
}

async function share(file) {
  try {
    await navigator.share({ files: [file] });
  } catch ({ name }) {
    // The share sheet opens only just after a touch, and a large export takes longer than that.
    if (name === "NotAllowedError") cover("Your file is ready", file.name, "Save it", () => shareAgain(file));
  }
}

function shareAgain(file) {
  uncover();
  navigator.share({ files: [file] }).catch(({ name }) => name === "AbortError" || download(file));
}

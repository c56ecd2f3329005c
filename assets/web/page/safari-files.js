// Flet's file picker and downloads, mended for Safari's engine.

import { cover, uncover } from "./cover.js";
import { isInstalled, isIPadOrIPhone, isWebKit } from "./device.js";

const KEEP_A_DOWNLOAD_FOR = 60_000;
const TYPES = { json: "application/json", csv: "text/csv", png: "image/png" };
const { click } = HTMLElement.prototype;
const { createObjectURL, revokeObjectURL } = URL;

if (isWebKit) {
  keepFileInputs();
  takeOverDownloads();
}

// A file input that is not in the page can be collected before it reports the file.
function keepFileInputs() {
  HTMLInputElement.prototype.click = function () {
    if (this.type === "file") {
      this.hidden = true;
      document.body.append(this);
      for (const ending of ["change", "cancel"]) this.addEventListener(ending, () => setTimeout(() => this.remove()));
    }
    click.call(this);
  };
}

// Flet saves a file by giving its untyped bytes an address, clicking a link to that, and revoking it.
function takeOverDownloads() {
  let newest;
  URL.createObjectURL = (content) => createObjectURL((newest = content));
  HTMLAnchorElement.prototype.click = function () {
    if (!this.download) return click.call(this);
    const file = new File([newest], this.download, { type: TYPES[this.download.split(".").pop()] });
    // A download is awkward to keep in a home-screen app. Over plain http there is nothing else.
    if (isIPadOrIPhone && isInstalled && navigator.canShare?.({ files: [file] })) share(file, askForATouch);
    else download(file);
  };
}

function download(file) {
  const href = createObjectURL(file);
  const link = Object.assign(document.createElement("a"), { href, download: file.name });
  click.call(document.body.appendChild(link));
  link.remove();
  // Safari fetches it after the click has returned.
  setTimeout(() => revokeObjectURL(href), KEEP_A_DOWNLOAD_FOR);
}

async function share(file, ifTooLate) {
  try {
    await navigator.share({ files: [file] });
  } catch ({ name }) {
    if (name === "NotAllowedError") ifTooLate(file);
    else if (name !== "AbortError") download(file);
  }
}

// The share sheet opens only just after a touch, and a large export takes longer than that.
function askForATouch(file) {
  cover("Your file is ready", file.name, "Save it", () => {
    uncover();
    share(file, download);
  });
}

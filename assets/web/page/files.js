// Flet's file picker and downloads, mended for iOS.

const KEEP_A_DOWNLOAD_FOR = 60_000;

// A file input that is not in the page can be collected before it reports the file.
const { click } = HTMLElement.prototype;
HTMLInputElement.prototype.click = function () {
  if (this.type === "file") {
    this.hidden = true;
    document.body.append(this);
    this.addEventListener("change", () => dispatchEvent(new CustomEvent("file-picked", { detail: this.files[0] })), true);
    for (const ending of ["change", "cancel"]) this.addEventListener(ending, () => setTimeout(() => this.remove()));
  }
  click.call(this);
};

// Safari fetches a download after the click has returned, so its address must outlive the click.
const revoke = URL.revokeObjectURL;
URL.revokeObjectURL = (address) => setTimeout(() => revoke(address), KEEP_A_DOWNLOAD_FOR);

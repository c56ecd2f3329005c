// Browsers offer the clipboard only over HTTPS or to localhost, and a paired tablet is on neither.

navigator.clipboard ??= {
  async writeText(text) {
    const note = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
    document.body.append(note);
    note.select();
    document.execCommand("copy");
    note.remove();
  },
};

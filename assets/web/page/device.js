// What kind of device this is, where that cannot be told by trying.

export const isSafari = "standalone" in navigator;
// Safari's engine, which every browser on an iPad has.
export const isWebKit = isSafari || navigator.vendor.startsWith("Apple");
export const isFirefox = navigator.userAgent.includes("Firefox/");
// Safari on a Mac has no touch screen.
export const isIPadOrIPhone = isSafari && navigator.maxTouchPoints > 0;
export const isInstalled = navigator.standalone === true || matchMedia("(display-mode: standalone)").matches;

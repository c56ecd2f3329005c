// What kind of device this is, where that cannot be told by trying.

// Safari on a Mac has `standalone` too, but no touch screen.
export const isIPadOrIPhone = "standalone" in navigator && navigator.maxTouchPoints > 0;
export const isInstalled = navigator.standalone === true || matchMedia("(display-mode: standalone)").matches;

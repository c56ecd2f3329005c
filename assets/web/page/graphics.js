// A device takes a page's WebGL context away when it sleeps or switches apps, and Flutter then
// never draws again.

// First, since it gives up a context of its own on purpose.
import "./client.js";
import { restart } from "./restart.js";

const lost = () => restart("graphics", "The screen cannot be drawn");

for (const Canvas of [HTMLCanvasElement, self.OffscreenCanvas].filter(Boolean)) {
  const { getContext } = Canvas.prototype;
  Canvas.prototype.getContext = function (kind, ...options) {
    if (kind.startsWith("webgl")) this.addEventListener("webglcontextlost", lost);
    return getContext.call(this, kind, ...options);
  };
}

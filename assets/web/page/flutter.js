// Starts Flet's Flutter client, and carries its messages over whichever link the edition has.

import { skipSpentPages } from "./back.js";
import "./bounces.js";
import { base, build } from "./client.js";
import { uncover } from "./cover.js";
import "./files.js";
import { answerFontRequests } from "./fonts.js";

// The reply to Flutter's greeting, then the first screen.
const MESSAGES_TO_FIRST_SCREEN = 2;

// Returns the function that hands Flutter a message. `ready` holds Flutter back, so that its
// spinner does not compete with Python for longer than its own first frame takes.
export function startFlutter(send, ready) {
  let deliver;
  let delivered = 0;
  // With `pyodide` set, Flet leaves the link to these three functions.
  window.flet = { pyodide: true, noCdn: true, multiView: false, routeUrlStrategy: "hash", assetBase: base, entrypointBaseUrl: base };
  window.jsConnect = async (_app, _arguments, onMessage) => void (deliver = onMessage);
  window.jsSend = async (_app, message) => send(message);
  window.jsDisconnect = async () => {};
  skipSpentPages();

  const config = {
    assetBase: base,
    entrypointBaseUrl: base,
    canvasKitBaseUrl: `${base}canvaskit/`,
    canvasKitVariant: "full",
    fontFallbackBaseUrl: answerFontRequests(base),
  };
  _flutter.buildConfig = { builds: [build] };
  _flutter.loader.load({
    config,
    async onEntrypointLoaded(initializer) {
      const engine = await initializer.initializeEngine(config);
      await ready;
      await engine.runApp();
    },
  });

  return (message) => {
    deliver(message);
    if (++delivered === MESSAGES_TO_FIRST_SCREEN) requestAnimationFrame(() => requestAnimationFrame(uncover));
  };
}

// Flet fetches an animation player from another site at every start, though nothing here uses it.
const scriptSource = Object.getOwnPropertyDescriptor(HTMLScriptElement.prototype, "src");
Object.defineProperty(HTMLScriptElement.prototype, "src", {
  ...scriptSource,
  set(address) {
    if (new URL(address, location).origin === location.origin) scriptSource.set.call(this, address);
  },
});

// Safari restores a page from its back-forward cache with Flutter's drawing stopped.
addEventListener("pageshow", (event) => event.persisted && location.reload());

// Starts Flet's Flutter client, and carries its messages over whichever link the edition has.

import { skipSpentPages } from "./back.js";
import { base, build } from "./client.js";
import { uncover } from "./cover.js";
import { answerFontRequests } from "./fonts.js";
import "./graphics.js";
import { markRepeat } from "./repeats.js";
import { noteStarted } from "./restart.js";
import "./safari-files.js";

// Flutter blanks the page's title as it starts, and names it again while drawing the first screen.
export const firstScreen = new Promise((resolve) => {
  const watcher = new MutationObserver(() => document.title && requestAnimationFrame(resolve));
  watcher.observe(document.querySelector("title"), { childList: true });
});

// Returns the function that hands Flutter a message. Flutter waits until the link is `ready`.
export function startFlutter(send, ready) {
  let deliver;
  // With `pyodide` set, Flet leaves the link to these three functions.
  window.flet = { pyodide: true, noCdn: true, multiView: false, routeUrlStrategy: "hash", assetBase: base, entrypointBaseUrl: base };
  window.jsConnect = async (_app, _arguments, onMessage) => void (deliver = onMessage);
  window.jsSend = async (_app, message) => send(markRepeat(message));
  window.jsDisconnect = async () => {};
  skipSpentPages();
  firstScreen.then(uncover).then(noteStarted);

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

  return (message) => deliver(message);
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

// Which of Flet's clients this browser runs. It is settled here, not by Flutter, so that a device
// can fetch exactly the files that it will use.

export const base = new URL("..", import.meta.url).href;

// The smallest module that declares a garbage-collected type.
const NEEDS_WASM_GC = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 3, 1, 95, 0);
const inChromium = "v8BreakIterator" in Intl;
const runsWasm = inChromium && WebAssembly.validate(NEEDS_WASM_GC) && hasWebGL();

const WASM = { compileTarget: "dart2wasm", renderer: "skwasm", mainWasmPath: "main.dart.wasm", jsSupportRuntimePath: "main.dart.mjs" };
const SCRIPT = { compileTarget: "dart2js", renderer: "canvaskit", mainJsPath: "main.dart.js" };
export const build = runsWasm ? WASM : SCRIPT;

// Over plain http Chromium lends Flutter no image decoder, so the renderer must bring its own.
const skwasm = "ImageDecoder" in self ? "skwasm" : "skwasm_heavy";
const renderer = `canvaskit/${runsWasm ? skwasm : "canvaskit"}`;
export const clientFiles = [
  ...Object.values(build).filter((value) => value.startsWith("main.dart")),
  `${renderer}.js`,
  `${renderer}.wasm`,
];

export function isUsedHere(name) {
  return clientFiles.includes(name) || !/^(main\.dart|canvaskit\/)/.test(name);
}

function hasWebGL() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(context);
}

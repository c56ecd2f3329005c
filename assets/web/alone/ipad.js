// Pyodide avoids a WebAssembly feature that crashes some iPads. It knows them by their touch screen,
// which a worker is not told of, or by name, and an iPad calls itself a Mac.

if (self.name === "webkit") Object.defineProperty(navigator, "userAgent", { value: `${navigator.userAgent} iPad` });

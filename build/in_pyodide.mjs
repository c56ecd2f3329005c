// Runs bytecode.py in Pyodide. Arguments: Pyodide's folder, the sources, where to write.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [home, sources, out] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${home}/pyodide.mjs`));
const python = await loadPyodide({ indexURL: home });
python.mountNodeFS("/sources", sources);
python.mountNodeFS("/out", out);
python.runPython(readFileSync(new URL("bytecode.py", import.meta.url), "utf8"));

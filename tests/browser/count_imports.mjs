// Runs a built site's Python as far as its first screen's imports, and prints the work repeated.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const site = process.argv[2];
const { loadPyodide } = await import(pathToFileURL(`${site}/pyodide/pyodide.mjs`));
const python = await loadPyodide({ indexURL: `${site}/pyodide/` });
python.FS.writeFile("/packages.zip", readFileSync(`${site}/packages.zip`));
python.unpackArchive(new Uint8Array(readFileSync(`${site}/app.zip`)), "zip", { extractDir: "/app" });
python.registerJsModule("bridge", {});
python.runPython(`
import json, sys, types, zipimport
sys.path[:0] = "/app", "/packages.zip"
sys.modules["scorekeeper.hosts.browser_start"] = types.SimpleNamespace(run=lambda bridge: None)
import main

compiled, unpacked, unpack = [], [], zipimport._get_data
sys.addaudithook(lambda event, parts: event == "compile" and compiled.append(str(parts[0])))
zipimport._get_data = lambda archive, entry: unpacked.append(entry[0]) or unpack(archive, entry)
import scorekeeper.hosts.browser
print(json.dumps({
    "dataclasses compiled": sum("__create_fn__" in source for source in compiled),
    "modules": len(set(unpacked)),
    "unpacked again": len(unpacked) - len(set(unpacked)),
}))
`);

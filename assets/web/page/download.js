// Fetching the app's own files, counting their bytes as they arrive.

import { showProgress } from "./cover.js";

// `files` are { url, size }. Each is handed to `keep` with its response, once all of it is here.
export async function download(files, { keep = () => {}, shown = true, cache = "default" } = {}) {
  const total = files.reduce((sum, { size }) => sum + size, 0);
  let arrived = 0;
  const results = await Promise.allSettled(files.map(async (file) => {
    const response = await fetch(file.url, { cache });
    if (!response.ok) throw new Error(`${file.url} is missing`);
    const [reader, chunks] = [response.clone().body.getReader(), []];
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      chunks.push(read.value);
      arrived += read.value.length;
      if (shown) showProgress(arrived, total);
    }
    await keep(file, response, new Blob(chunks));
  }));
  const failed = results.find(({ reason }) => reason);
  if (failed) throw failed.reason;
}

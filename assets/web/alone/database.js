// The IndexedDB database. "blocks" holds the files. "owner" says which tab may write to them, and
// holds the board that the cover shows.

export const STORES = ["owner", "blocks"];

export const settled = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onabort = () => reject(request.error ?? { name: "OtherTab" });
    if (request instanceof IDBRequest) request.onerror = request.onabort;
  });

export function openDatabase() {
  const opening = indexedDB.open(`scorekeeper ${new URL("../..", import.meta.url).pathname}`, 1);
  opening.onupgradeneeded = () => STORES.forEach((store) => opening.result.createObjectStore(store));
  return settled(opening);
}

export async function storedBoard() {
  const database = await openDatabase();
  const board = settled(database.transaction("owner").objectStore("owner").get("board"));
  database.close();
  return JSON.parse(await board);
}

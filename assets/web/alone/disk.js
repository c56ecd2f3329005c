// A folder of Python's in-memory files, made durable in IndexedDB. Only the blocks that changed
// are written, in one transaction, so a tap costs the same however many games there are.

import { openDatabase, settled, STORES } from "./database.js";

const BLOCK = 16384;
export const FOLDER = "/games";

// A request that throws leaves its transaction to commit those before it, unless it is aborted.
function abandon(transaction) {
  try {
    transaction?.abort();
  } catch {
    // It has already ended.
  }
}

export class Disk {
  // The newest tab to open the store owns it, and an older one's writes are refused.
  #tab = Math.random();
  #flushed = new Map();
  #touched = new Map();
  #behind = false;
  #stagedBoard;
  #unreachable;
  #database;
  #files;

  // Whether the stored board is of the files as they are.
  hasBoard = false;

  // Once Safari's storage has failed, a worker never reaches it again: `unreachable` is told.
  constructor(unreachable) {
    this.#unreachable = unreachable;
  }

  // It goes with the next flush. Any other flush drops the board, so that it is never out of date.
  stageBoard(board) {
    this.#stagedBoard = board;
  }

  async claim() {
    const transaction = await this.#begin("readwrite");
    transaction.objectStore("owner").put(this.#tab, "tab");
    return this.#read(transaction);
  }

  mount(files, stored) {
    this.#files = files;
    files.mkdir(FOLDER);
    this.#lay(stored);
    const write = files.write;
    files.write = (stream, buffer, offset, length, position, canOwn) => {
      const start = position ?? stream.position;
      if (stream.path?.startsWith(FOLDER)) {
        const blocks = this.#touched.get(stream.node) ?? new Set();
        for (let block = Math.floor(start / BLOCK); block * BLOCK < start + length; block++) blocks.add(block);
        this.#touched.set(stream.node, blocks);
      }
      return write(stream, buffer, offset, length, position, canOwn);
    };
  }

  // Returns the name of the failure, if any. Nothing that was not stored can be read after one.
  async flush() {
    const [now, board] = [this.#list(), this.#stagedBoard];
    this.#stagedBoard = undefined;
    if (!board && !this.#touched.size && now.size === this.#flushed.size && [...now].every(([path, { node }]) => this.#flushed.get(path)?.node === node)) return "";
    let transaction;
    try {
      if (this.#behind) throw { name: "UnknownError" };
      transaction = await this.#begin("readwrite");
      await this.#write(transaction, board);
      this.hasBoard = Boolean(board);
      return "";
    } catch (failure) {
      abandon(transaction);
      this.#lay([]);
      this.#behind = true;
      await this.catchUp();
      return failure.name;
    }
  }

  // Reads the files back after a failure. Until that works there are none, and nothing is written.
  async catchUp() {
    try {
      if (this.#behind) this.#lay(await this.#read(await this.#begin("readonly")));
      this.#behind = false;
      return "";
    } catch (failure) {
      this.#unreachable();
      return failure.name;
    }
  }

  async #write(transaction, board) {
    const [owner, blocks] = STORES.map((store) => transaction.objectStore(store));
    const before = this.#flushed;
    const touched = this.#touched;
    this.#flushed = this.#list();
    this.#touched = new Map();
    owner.get("tab").onsuccess = ({ target }) => target.result === this.#tab || transaction.abort();
    if (board) owner.put(board, "board");
    else owner.delete("board");
    const dropFrom = (path, block) => blocks.delete(IDBKeyRange.bound([path, block], [path, Infinity]));
    for (const path of before.keys()) if (!this.#flushed.has(path)) dropFrom(path, 0);
    for (const [path, { node, size }] of this.#flushed) {
      const count = Math.ceil(size / BLOCK);
      const old = before.get(path);
      const changed = old?.node === node ? new Set(touched.get(node)) : new Set(Array(count).keys());
      if (size < old?.size) {
        dropFrom(path, count);
        changed.add(count - 1);
      }
      for (const block of changed) {
        if (block >= 0 && block < count) blocks.put(node.contents.slice(block * BLOCK, Math.min(size, (block + 1) * BLOCK)), [path, block]);
      }
    }
    await settled(transaction);
  }

  async #read(transaction) {
    const store = transaction.objectStore("blocks");
    const [keys, blocks] = [store.getAllKeys(), store.getAll()];
    await settled(transaction);
    return keys.result.map(([path, block], index) => ({ path, at: block * BLOCK, bytes: blocks.result[index] }));
  }

  #lay(stored) {
    const files = this.#files;
    for (const [path, { node }] of this.#list()) {
      // Emptied first, since a connection that is still open could read it.
      files.truncate(node, 0);
      files.unlink(path);
    }
    // Last block first, so that each file is given its memory once.
    for (const { path, at, bytes } of stored.reverse()) {
      files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      const stream = files.open(path, files.analyzePath(path).exists ? "r+" : "w");
      files.write(stream, bytes, 0, bytes.length, at);
      files.close(stream);
    }
    this.#flushed = this.#list();
    this.#touched = new Map();
  }

  #list(folder = FOLDER, found = new Map()) {
    for (const [name, node] of Object.entries(this.#files.lookupPath(folder).node.contents)) {
      if (this.#files.isDir(node.mode)) this.#list(`${folder}/${name}`, found);
      else found.set(`${folder}/${name}`, { node, size: node.usedBytes });
    }
    return found;
  }

  // Safari closes the connection of a page that has slept.
  async #begin(mode) {
    const begin = () => this.#database.transaction(STORES, mode, { durability: "strict" });
    try {
      return begin();
    } catch {
      this.#database = await openDatabase();
      return begin();
    }
  }
}

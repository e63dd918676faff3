// Files that were opened, which are too large for a draft. They go into IndexedDB, and the draft holds a ticket.
import { createStore, delMany, get, keys, set } from "idb-keyval";
import { type Checked, isText, objectOf } from "../shape.js";
import { t } from "../words.js";
import { askToKeep } from "./storage.js";

/** Of each use. More than one, as each tab may have its own, and Undo another. */
const MOST_KEPT = 8;

export const isTicket = objectOf({ id: isText, name: isText });
export type Ticket = Checked<typeof isTicket>;

const store = createStore("lexigrid.v1", "files");
/** The files that the browser refused, which last until the page is closed. */
const unsaved = new Map<string, Uint8Array>();
/** So that the dictionary is not read again at every key. */
let last: { id: string; bytes: Uint8Array } | undefined;

export async function keepFile(
  use: "dictionary" | "grid" | "picture" | "book" | "list" | "shape",
  name: string,
  bytes: Uint8Array,
): Promise<Ticket> {
  const id = `${use} ${new Date().toISOString()} ${Math.random()}`;
  askToKeep();
  try {
    await set(id, bytes, store);
    const oldestFirst = (await keys<string>(store)).filter((key) => key.startsWith(use) && key !== id);
    await delMany(oldestFirst.slice(0, 1 - MOST_KEPT), store);
  } catch {
    unsaved.set(id, bytes);
  }
  return { id, name };
}

/** What to tell the user, if the file will not outlast a reload. */
export const warningsFor = ({ id, name }: Ticket) =>
  unsaved.has(id) ? [t("This browser would not keep {}, so open it again after a reload", name)] : [];

export async function fetchFile({ id, name }: Ticket): Promise<Uint8Array> {
  if (last?.id === id) return last.bytes;
  const bytes = unsaved.get(id) ?? (await get<Uint8Array>(id, store).catch(() => undefined));
  if (!bytes) throw new Error(t("This browser no longer has {}. Open it again", name));
  last = { id, bytes };
  return bytes;
}

/** For the engine, which knows some kinds of file by their names. */
export const fetchNamed = async (ticket: Ticket) => ({ name: ticket.name, bytes: await fetchFile(ticket) });

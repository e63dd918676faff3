// What outlasts a reload. The version is in the key, so a later release can convert what this one saved.

const PREFIX = "lexigrid.v1.";

/** The session's storage is one tab's own, and the local storage is every tab's. */
type Place = "sessionStorage" | "localStorage";

/** Turns what was saved, by this release or an earlier one, into a value; or into nothing, if it is not sound. */
export type Parse<T> = (saved: unknown) => T | undefined;

let tellOfRefusal: (() => void) | undefined;

/** Calls `listener` the first time that storage proves to be full or switched off. */
export function onRefusal(listener: () => void): void {
  tellOfRefusal = listener;
}

let hasAskedToKeep = false;

/** Asks the browser not to clear the storage. Firefox asks its user in turn, so this waits for something worth keeping. */
export function askToKeep(): void {
  if (hasAskedToKeep || !("storage" in navigator)) return;
  hasAskedToKeep = true;
  navigator.storage.persist().catch(() => false);
}

export function read<T>(place: Place, name: string, parse: Parse<T>): T | undefined {
  try {
    const saved: unknown = JSON.parse(window[place].getItem(PREFIX + name) ?? "null");
    return saved === null ? undefined : parse(saved);
  } catch {
    return undefined;
  }
}

export function write(place: Place, name: string, value: unknown): void {
  try {
    window[place].setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    tellOfRefusal?.();
    tellOfRefusal = undefined;
  }
}

/** What this tab was working on; in a new tab, what any tab last was. */
export const readOwn = <T>(name: string, parse: Parse<T>) =>
  read("sessionStorage", name, parse) ?? read("localStorage", name, parse);

export function onOtherTabsWrite(name: string, listener: () => void): void {
  addEventListener("storage", ({ key }) => {
    if (key === PREFIX + name) listener();
  });
}

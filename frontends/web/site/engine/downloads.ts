// What the page fetches only when it is needed.

/** A file is kept for use offline, under its `version`, so that no version of the page gets another's. */
export async function fetchAndKeep(name: string, version: string, request: () => Promise<Response>): Promise<Response> {
  const key = `${name}?${encodeURIComponent(version)}`;
  const cache = await Promise.resolve()
    .then(() => caches.open("lexigrid-words"))
    .catch(() => undefined); // it needs HTTPS
  const kept = await cache?.match(key);
  if (kept) return kept;
  const response = await request();
  if (!response.ok) throw new Error("no such file");
  await cache?.delete(name, { ignoreSearch: true });
  await cache?.put(key, response.clone()).catch(() => undefined); // with no room, it is fetched again next time
  return response;
}

/** Whoever asks for what is already on its way waits for that. */
export function oneAtATime<Key, Value>(download: (key: Key) => Promise<Value>): (key: Key) => Promise<Value> {
  const underWay = new Map<Key, Promise<Value>>();
  return (key) => {
    const coming = underWay.get(key) ?? download(key).finally(() => underWay.delete(key));
    underWay.set(key, coming);
    return coming;
  };
}

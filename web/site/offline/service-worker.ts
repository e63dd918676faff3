// Serves the site from a cache, one for each version. A version is installed only if all its files match their digests.

/** These two are from tools/service-worker.js. */
declare const VERSION: string;
declare const FILES: { url: string; integrity: string }[];

// A service worker's own types cannot be loaded beside a page's.
declare const clients: { claim(): Promise<void> };
declare function skipWaiting(): Promise<void>;
declare function addEventListener(
  type: string,
  listener: (event: {
    request: Request;
    waitUntil(work: Promise<unknown>): void;
    respondWith(response: Promise<Response>): void;
  }) => void,
): void;

const folder = new URL("./", location.href).pathname;
/** Another folder of the same host may have a lexigrid of its own. */
const prefix = `lexigrid ${folder} `;
const cacheName = prefix + VERSION;

async function install(): Promise<void> {
  // An asset's name changes with its content, so the copy that the browser has just fetched will do.
  const requests = FILES.map(
    ({ url, integrity }) => new Request(url, { integrity, cache: url.startsWith("assets/") ? "default" : "reload" }),
  );
  await (await caches.open(cacheName)).addAll(requests);
}

async function takeOver(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(others.map((name) => caches.delete(name)));
  await clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const { pathname } = new URL(request.url); // chat programs add their own parameters to a link
  const kept = await caches.match(pathname === folder ? "index.html" : pathname, { cacheName, ignoreVary: true });
  // A copy, as some hosts redirect index.html, and a browser will not show a response that was redirected.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(takeOver()));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
addEventListener("message", () => void skipWaiting());

export {};

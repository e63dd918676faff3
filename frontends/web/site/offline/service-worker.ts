// Serves the site from a cache, one for each version. A version is installed only if all its files match their digests.

/** These two are from tools/service-worker.js. */
declare const VERSION: string;
declare const FILES: { url: string; integrity: string }[];

// A service worker's own types cannot be loaded beside a page's.
declare const clients: { claim(): Promise<void> };
declare function skipWaiting(): Promise<void>;
declare function addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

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
  // Filling a cache succeeds even if it was deleted meanwhile. After a failure, the browser installs again later.
  if (!(await caches.has(cacheName))) throw new Error("the cache was deleted while it was being filled");
}

/** Caches are listed in the order of their making. Those after this version's are newer workers', and may be filling. */
async function takeOver(): Promise<void> {
  const names = (await caches.keys()).filter((name) => name.startsWith(prefix));
  const older = names.filter((_, place) => place < names.indexOf(cacheName));
  await Promise.all(older.map((name) => caches.delete(name)));
  await clients.claim();
}

/** The scripts for PDFs are kept once they have been used. */
async function fetchAnew(request: Request): Promise<Response> {
  const response = await fetch(request);
  if (response.ok && request.url.includes(`${folder}assets/pdf`) && (await caches.has(cacheName)))
    await (await caches.open(cacheName)).put(request, response.clone()).catch(() => undefined);
  return response;
}

async function answer(event: WorkerEvent): Promise<Response> {
  const { request } = event;
  const { pathname } = new URL(request.url); // chat programs add their own parameters to a link
  const kept = await caches.match(pathname === folder ? "index.html" : pathname, { cacheName, ignoreVary: true });
  // Whatever took the cache, the next visit fills it again. If the host has a newer version, that one installs instead.
  if (!kept && pathname === folder) event.waitUntil(install().catch(() => undefined));
  // A copy, as some hosts redirect index.html, and a browser will not show a response that was redirected.
  return kept ? new Response(kept.body, kept) : fetchAnew(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(takeOver()));
addEventListener("fetch", (event) => event.respondWith(answer(event)));
addEventListener("message", () => void skipWaiting());

export {};

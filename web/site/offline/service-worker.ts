// Serves the site from a cache. A version is installed only if every one of its files matches its digest.
import { clientsClaim } from "workbox-core";
import { type PrecacheEntry, precacheAndRoute } from "workbox-precaching";

/** From tools/service-worker.js. */
declare const FILES: PrecacheEntry[];
declare function skipWaiting(): Promise<void>;

// Chat programs add their own parameters to a link.
precacheAndRoute(FILES, { ignoreURLParametersMatching: [/./] });
clientsClaim();

addEventListener("message", ({ data }) => {
  if (data === "take over") void skipWaiting();
});

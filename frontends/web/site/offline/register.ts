// Installs the service worker, and changes over to a new version all at once.

/** `offerUpdate` is called when a new version has been fetched whole, with the way to change over to it. */
export function workOffline(offerUpdate: (update: () => void) => void): void {
  // Without HTTPS, or in a private window, there may be no service workers. The page then works online.
  const start = () => void register(offerUpdate).catch(() => undefined);
  if (document.readyState === "complete") start();
  else addEventListener("load", start);
}

async function register(offerUpdate: (update: () => void) => void): Promise<void> {
  const { serviceWorker } = navigator;
  let isServed = serviceWorker.controller !== null;
  // The old version's files go when the new one takes over, so every tab must follow. Each has saved its work.
  serviceWorker.addEventListener("controllerchange", () => {
    if (isServed) location.reload();
    isServed = true;
  });

  const registration = await serviceWorker.register("./service-worker.js");
  const update = () => registration.waiting?.postMessage("take over");
  const watch = (worker: ServiceWorker | null) =>
    worker?.addEventListener("statechange", () => {
      if (worker.state === "installed" && isServed) offerUpdate(update);
    });
  update(); // one that was left waiting on an earlier visit
  watch(registration.installing);
  registration.addEventListener("updatefound", () => watch(registration.installing));
  // A page on a phone's home screen is seldom loaded afresh.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => undefined);
  });
}

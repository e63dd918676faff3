// Where messages appear: over the page, at the edge of what the user can see, however far it has been scrolled.
import { t } from "../words.js";
import { fill, h } from "./dom.js";

const forView = h("div", { class: "contents" });
export const dock = h("aside", { class: "dock", "aria-label": t("Messages") }, forView);

/** Only the view on screen is heard. */
export function dockForView(messages: HTMLElement): void {
  if (!messages.isConnected) fill(forView, messages);
}

/** At the bottom, above a phone's keyboard; but at the top if it would cover the control that is in use. */
export function placeDock(): void {
  const { offsetTop = 0, offsetLeft = 0, width = innerWidth, height = innerHeight } = visualViewport ?? {};
  // The page may be magnified too, as iOS does by itself when a small tile is tapped.
  const box = { top: offsetTop, left: offsetLeft, width, height };
  for (const [side, pixels] of Object.entries(box)) dock.style.setProperty(side, `${pixels}px`);
  dock.classList.remove("at-top");
  const inUse = document.activeElement;
  if (!inUse?.matches("input, textarea, select, button") || dock.contains(inUse)) return;
  const control = inUse.getBoundingClientRect();
  const isCovered = Array.from(dock.querySelectorAll(".toast"), (toast) => toast.getBoundingClientRect()).some(
    ({ top, bottom, left, right }) =>
      top < control.bottom && bottom > control.top && left < control.right && right > control.left,
  );
  dock.classList.toggle("at-top", isCovered);
}

visualViewport?.addEventListener("resize", placeDock);
visualViewport?.addEventListener("scroll", placeDock);
addEventListener("focusin", ({ target }) => {
  if (!dock.contains(target as Node)) placeDock();
});

// Shows the view that the address names, and hands it what a link carries.
import { decodeLink, type Shared } from "./link.js";
import { makeView } from "./make/view.js";
import { playView } from "./play/view.js";
import { solveView } from "./solve/view.js";
import { h } from "./ui/dom.js";
import type { View } from "./view.js";

const makers = { solve: solveView, play: playView, make: makeView };
const views = new Map<string, View>();
const main = document.querySelector("main") as HTMLElement;

function route(): void {
  const [asked = "", ...rest] = location.hash.slice(1).split("/");
  const name = Object.hasOwn(makers, asked) ? (asked as keyof typeof makers) : "solve";
  const view = views.get(name) ?? makers[name]();
  views.set(name, view);
  main.replaceChildren(view.element);
  document.title = `${view.element.querySelector("h1")?.textContent ?? ""} · lexigrid`;
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.getAttribute("href") === `#${name}` ? "page" : null;
  }

  let shared: Shared | undefined;
  if (rest.length > 0) {
    try {
      shared = decodeLink(rest.join("/"));
    } catch (error) {
      main.prepend(h("p", { class: "error", role: "alert" }, (error as Error).message));
    }
    history.replaceState(null, "", `#${name}`); // or a reload would undo what is done from here on
  }
  view.show(shared);
}

addEventListener("hashchange", route);
route();

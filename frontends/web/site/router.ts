// Shows the view that the address names, and hands it what a link carries.
import { decodeLink, type Shared } from "./link.js";
import { makeView } from "./make/view.js";
import { playView } from "./play/view.js";
import { solveView } from "./solve/view.js";
import { dock } from "./ui/dock.js";
import { Messages } from "./ui/messages.js";
import type { View } from "./view.js";

const makers = { solve: solveView, play: playView, make: makeView };
const views = new Map<string, View>();
const messages = new Messages();

function sharedIn(link: string): Shared | undefined {
  try {
    return decodeLink(link);
  } catch (error) {
    messages.fail(error as Error);
    return undefined;
  }
}

async function route(main: HTMLElement): Promise<void> {
  const { hash } = location;
  // Some programs escape the slash of a link that passes through them.
  const [asked = "", ...rest] = hash
    .slice(1)
    .replaceAll(/%(25)*2F/gi, "/")
    .split("/");
  const name = Object.hasOwn(makers, asked) ? (asked as keyof typeof makers) : "solve";
  const view = views.get(name) ?? makers[name]();
  views.set(name, view);
  document.querySelector("dialog")?.close();
  messages.clear();
  main.replaceChildren(view.element);
  scrollTo(0, 0);
  document.title = `${view.element.querySelector("h1")?.textContent ?? ""} · lexigrid`;
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.getAttribute("href") === `#${name}` ? "page" : null;
  }

  await view.show(rest.length > 0 ? sharedIn(rest.join("/")) : undefined);
  // Until now, a reload needed the link. From now on, it would undo what the user does.
  if (rest.length > 0 && location.hash === hash) history.replaceState(null, "", `#${name}`);
}

export function startRouting(main: HTMLElement): void {
  dock.append(messages.element);
  addEventListener("hashchange", () => void route(main));
  void route(main);
}

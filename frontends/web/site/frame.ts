// The header and the footer, which index.html has in English.
import { languages } from "./languages.js";
import { field } from "./ui/controls.js";
import { fill, h } from "./ui/dom.js";
import { choosePageLanguage, isLeftward, pageLanguage, t } from "./words.js";

export function showFrame(): void {
  Object.assign(document.documentElement, { lang: pageLanguage, dir: isLeftward ? "rtl" : "ltr" });
  const texts = {
    'nav [href="#solve"]': t("Solve"),
    'nav [href="#play"]': t("Play"),
    'nav [href="#make"]': t("Make"),
    "footer .privacy": t("Nothing you type or open leaves this browser."),
  };
  for (const [selector, text] of Object.entries(texts)) fill(document.querySelector(selector) as Element, text);
  document.querySelector("nav")?.setAttribute("aria-label", t("Views"));
  const options = Object.entries(languages).map(([value, name]) =>
    h("option", { value, selected: value === pageLanguage }, name),
  );
  const menu = h("select", {}, ...options);
  menu.addEventListener("change", () => choosePageLanguage(menu.value));
  document.querySelector("footer")?.prepend(field(t("This page is in"), menu));
}

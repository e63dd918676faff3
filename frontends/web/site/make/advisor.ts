// Make's controls, as the engine's messages name them, and buttons that do what those advise.
import { type Control, type Form, goTo } from "../ui/controls.js";
import type { Advisor, Offer } from "../ui/wording.js";
import { t } from "../words.js";
import type { State } from "./state.js";

interface Actions {
  change(changes: Partial<State>): void;
  listAsBook(): void;
}

/** The field that an option is set by, and the value that it then takes, where those are not the option's own. */
function fieldFor(option: string, value: string, state: State): [keyof State, string] {
  if (option === "paper" && state.trim.trim()) return ["trim", value];
  if (option === "keysPerPage" && !state.book) return ["classKeys", value];
  if (option === "noVowels" || option === "scramble") return ["listStyle", option];
  return [(option === "boards" ? "copies" : option) as keyof State, value];
}

const nameOfSetting = ({ label, choices }: Control, value: string) => `${label}: ${choices?.[value] ?? value}`;

export function advisorFor(form: Form<State>, state: State, actions: Actions): Advisor {
  const toBook = () => (state.list ? t("Make a book of it") : t("Open a spreadsheet"));
  const controlFor = (key: keyof State) => (key === "copies" && state.book ? undefined : form.controls.get(key));
  return {
    mention(option, suggested) {
      if (option === "book") return `“${toBook()}”`;
      const [key, value] = fieldFor(option, suggested, state);
      const control = controlFor(key);
      const choice = control?.choices?.[value];
      return control && `“${control.label}” ${choice && value ? `“${choice}”` : value}`.trim();
    },

    offer(option, suggested): Offer | undefined {
      if (option === "book") return state.list ? { label: toBook(), take: () => actions.listAsBook() } : undefined;
      const [key, value] = fieldFor(option, suggested, state);
      const control = controlFor(key);
      if (!control) return undefined;
      if (state[key] === false) return { label: control.label, take: () => actions.change({ [key]: true }) };
      const isTaken = control.choices ? value in control.choices : typeof state[key] === "string" && value !== "N";
      if (value && isTaken && value !== state[key])
        return { label: nameOfSetting(control, value), take: () => actions.change({ [key]: value }) };
      const isFoldedAway = control.element.closest("details:not([open])") !== null;
      return isFoldedAway ? { label: t("Show “{}”", control.label), take: () => goTo(control.element) } : undefined;
    },
  };
}

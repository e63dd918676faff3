// Labelled form controls. A `Form` ties each to a field of a view's state.
import { t } from "../words.js";
import { type Child, h } from "./dom.js";
import { icon, type IconName } from "./icons.js";

export function button(label: string, action: (click: MouseEvent) => void, style?: "primary"): HTMLButtonElement {
  const element = h("button", { type: "button", class: style }, label);
  element.addEventListener("click", action);
  return element;
}

/** A small button for a toolbar, with a picture above its label. */
export function tool(label: string, picture: IconName, action: (click: MouseEvent) => void): HTMLButtonElement {
  const element = button(label, action);
  element.prepend(icon(picture));
  return element;
}

/** A button that shows only a picture. */
export function iconButton(label: string, picture: IconName, action: () => void): HTMLButtonElement {
  const element = tool("", picture, action);
  element.className = "icon-only";
  element.ariaLabel = label;
  return element;
}

export const toolbar = (...tools: Child[]) => h("div", { class: "tools" }, ...tools);

/** Pressing `control` then leaves the focus, and so a phone's keyboard, where it is. */
export function keepingFocus<Pressed extends HTMLElement>(control: Pressed): Pressed {
  control.addEventListener("mousedown", (event) => {
    event.preventDefault();
  });
  return control;
}

export const field = (label: string, control: HTMLElement) =>
  h("label", { class: "field" }, h("span", {}, label), control);

export const row = (...children: Child[]) => h("div", { class: "row" }, ...children);

export const more = (summary: string, ...children: Child[]) =>
  h("details", {}, h("summary", {}, summary), h("div", { class: "stack" }, ...children));

/** Unfolds whatever a control is in, and puts the focus on it. */
export function goTo(element: HTMLElement): void {
  for (let fold = element.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null)
    fold.open = true;
  element.querySelector<HTMLElement>("input, select, textarea")?.focus();
}

export function fileButton(
  label: string,
  open: (file: File) => void,
  picture?: IconName,
  accept?: string,
): HTMLElement {
  const input = h("input", { type: "file", class: "unseen", accept });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (file) open(file);
    input.value = ""; // so that the same file can be opened again
  });
  return h("label", { class: "button" }, picture && icon(picture), label, input);
}

/** A phone offers its camera and its pictures. From Android 14, Chrome leaves out the camera if only images will do. */
export function cameraButton(open: (file: File) => void): HTMLElement {
  const accept = /Android.*Chrome/.test(navigator.userAgent) ? "image/*,android/allowCamera" : "image/*";
  return fileButton(t("Photo"), open, "camera", accept);
}

type KeysOf<State, Value> = { [Key in keyof State]: State[Key] extends Value ? Key : never }[keyof State] & string;
type Choices<Value> = Record<Value & (string | number), string>;

/** What a form knows of one of its fields. */
export interface Control {
  label: string;
  element: HTMLElement;
  choices?: Partial<Record<string, string>>;
}

export class Form<State extends object> {
  readonly #refreshers: (() => void)[] = [];
  readonly controls = new Map<keyof State, Control>();

  constructor(
    private readonly state: State,
    private readonly onChange: (key: keyof State, before: State) => void,
  ) {}

  /** Shows the state, after something other than a control has changed it. */
  refresh(): void {
    for (const refresh of this.#refreshers) refresh();
  }

  text(
    label: string,
    key: KeysOf<State, string>,
    attributes: { placeholder?: string; rows?: number; class?: string } = {},
  ) {
    const input = h(attributes.rows ? "textarea" : "input", { ...attributes, spellcheck: "false", dir: "auto" });
    this.#bind(input, key, { read: () => input.value, show: (value) => (input.value = String(value)) });
    return this.#list(key, { label, element: field(label, input) });
  }

  select<Key extends KeysOf<State, string | number>>(label: string, key: Key, choices: Choices<State[Key]>) {
    const options = Object.entries<string>(choices).map(([value, text]) => h("option", { value }, text));
    const select = h("select", {}, ...options);
    const read = () => (typeof this.state[key] === "number" ? Number(select.value) : select.value);
    this.#bind(select, key, { read, show: (value) => (select.value = String(value)) });
    return this.#list(key, { label, element: field(label, select), choices });
  }

  checkbox(label: string, key: KeysOf<State, boolean>) {
    const box = h("input", { type: "checkbox" });
    this.#bind(box, key, { read: () => box.checked, show: (value) => (box.checked = value === true) });
    return this.#list(key, { label, element: h("label", { class: "check" }, box, label) });
  }

  /** Radio buttons, side by side. */
  segments<Key extends KeysOf<State, string>>(label: string, key: Key, choices: Choices<State[Key]>) {
    const segments = Object.entries<string>(choices).map(([value, text]) => {
      const radio = h("input", { type: "radio", name: key, class: "unseen" });
      this.#bind(radio, key, { read: () => value, show: (chosen) => (radio.checked = chosen === value) });
      return h("label", {}, radio, text);
    });
    return h("div", { class: "segments", role: "radiogroup", "aria-label": label }, ...segments);
  }

  #list(key: keyof State, control: Control): HTMLElement {
    this.controls.set(key, control);
    return control.element;
  }

  #bind(control: HTMLElement, key: keyof State, access: { read(): unknown; show(value: unknown): void }): void {
    const refresh = () => {
      access.show(this.state[key]);
    };
    refresh();
    this.#refreshers.push(refresh);
    control.addEventListener("input", () => {
      const before = { ...this.state };
      this.state[key] = access.read() as State[keyof State];
      this.onChange(key, before);
    });
  }
}

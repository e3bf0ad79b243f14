import type { Markdown } from "../markdown";
import type { Option, Part } from "../notebook/roles";
import { element } from "../dom";

/** A view of one answer. It keeps no state of its own: the cell's source is the answer. */
export interface Control {
  node: HTMLElement;
  /** Show this Python value, or return false if it is more than the control can show. */
  show(value: string): boolean;
}

export type MakeControl = (
  part: Part,
  write: (value: string) => void,
  markdown: Markdown,
) => Control;

/** Cards name an option by its letter, so the letter is shown, though it is no part of the text. */
export function lettered({ label, text }: Option, markdown: Markdown): HTMLElement[] {
  const letter = { class: "bb-letter", "data-letter": label, "aria-hidden": "true" };
  return [element("span", letter), markdown.inline(text)];
}

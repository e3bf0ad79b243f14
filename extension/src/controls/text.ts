/** A wrapping box for own words, and a line for a practice problem's typed answer. */

import { element } from "../dom";
import { BLANK, readWords, writeWords } from "../source/literals";
import type { MakeControl } from "./control";

export const words: MakeControl = (part, write) => {
  const node = element("textarea", {
    class: "bb-words",
    rows: "3",
    placeholder: "Your own words",
    "aria-label": part.question,
  });
  node.addEventListener("input", () => write(writeWords(node.value)));
  return {
    node,
    show(value) {
      const text = readWords(value);
      // Setting the text moves the caret, so it is left alone while it says the same.
      if (writeWords(node.value) !== value) {
        node.value = text ?? "";
      }
      // Typing here would replace words that the box could not show.
      node.hidden = text === undefined;
      return text !== undefined;
    },
  };
};

export const typed: MakeControl = (part, write) => {
  const input = element("input", {
    type: "text",
    placeholder: part.form,
    spellcheck: "false",
    autocomplete: "off",
    autocapitalize: "off",
  });
  // A comment has no place in the value, and would pile up beside it.
  const entered = () => input.value.replace(/#.*/, "").trim() || BLANK;
  input.addEventListener("input", () => write(entered()));
  const node = element("label", { class: "bb-typed" }, `${part.name} =`, input);
  return {
    node,
    show(value) {
      if (entered() !== value) {
        input.value = value === BLANK ? "" : value;
      }
      node.hidden = part.kind === "function" || value.includes("\n");
      return !node.hidden;
    },
  };
};

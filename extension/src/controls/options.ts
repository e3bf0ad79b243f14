/** Radio buttons for a choice, and tick boxes for a selection. */

import { UUID } from "@lumino/coreutils";

import { element } from "../dom";
import { readPick, readPicks, writePick, writePicks } from "../source/literals";
import { lettered, type MakeControl } from "./control";

export const options: MakeControl = (part, write, markdown) => {
  const menu = part.menus[0] ?? [];
  const single = part.kind === "choice";
  const shared = { type: single ? "radio" : "checkbox", name: UUID.uuid4() };
  const role = single ? "radiogroup" : "group";
  const node = element("div", { class: "bb-options", role, "aria-label": part.question });
  const inputs = menu.map((option) => {
    const description = `Option ${option.label}`;
    const input = element("input", {
      ...shared,
      value: option.label,
      "aria-description": description,
    });
    node.append(element("label", { class: "bb-option" }, input, ...lettered(option, markdown)));
    return input;
  });
  node.addEventListener("change", () => {
    const labels = inputs.filter((input) => input.checked).map((input) => input.value);
    write(single ? writePick(labels[0] ?? "") : writePicks(labels));
  });
  return {
    node,
    show(value) {
      const labels = single ? [readPick(value, menu)] : readPicks(value, () => menu);
      for (const input of inputs) {
        input.checked = labels?.includes(input.value) ?? false;
      }
      return labels?.every((label) => label !== undefined) ?? false;
    },
  };
};

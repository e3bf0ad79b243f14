/** Picking steps from a list, and putting them in order. */

import { button, element } from "../dom";
import { readPicks, writePicks } from "../source/literals";
import { lettered, type MakeControl } from "./control";

export const order: MakeControl = (part, write, markdown) => {
  const menu = part.menus[0] ?? [];
  let picked: string[] = [];
  const chosen = element("ol", { class: "bb-steps", "aria-label": "Your steps, in order" });
  const empty = element("p", { class: "bb-no-steps" }, "Your steps appear here, in order.");

  const move = (label: string, by: number) => {
    const place = Math.max(picked.indexOf(label) + by, 0);
    write(writePicks(picked.filter((other) => other !== label).toSpliced(place, 0, label)));
  };
  const steps = menu.map((option) => {
    const { label, text } = option;
    const box = element("input", { type: "checkbox", value: label });
    box.addEventListener("change", () => {
      write(writePicks(box.checked ? [...picked, label] : picked.filter((each) => each !== label)));
    });
    const arrow = (sign: string, name: string, by: number) => {
      const attributes = { class: "bb-button bb-arrow", "aria-label": `${name}: ${text}` };
      return button(sign, { ...attributes, title: name }, () => move(label, by));
    };
    const arrows = [arrow("↑", "Move up", -1), arrow("↓", "Move down", 1)];
    const row = element("li", {}, markdown.inline(text), ...arrows);
    const offer = element("label", { class: "bb-option" }, box, ...lettered(option, markdown));
    return { label, box, row, offer };
  });

  const offers = element("div", { class: "bb-options" }, ...steps.map((step) => step.offer));
  return {
    node: element("div", { role: "group", "aria-label": part.question }, offers, chosen, empty),
    show(value) {
      const labels = readPicks(value, () => menu)?.filter(Boolean);
      picked = [...new Set(labels)];
      for (const { label, box } of steps) {
        box.checked = picked.includes(label);
      }
      const rows = picked.map((label) => steps.find((step) => step.label === label)?.row ?? "");
      const focused = chosen.querySelector<HTMLElement>(":focus");
      chosen.replaceChildren(...rows);
      focused?.focus(); // moving a row takes the focus out of it
      empty.hidden = picked.length > 0;
      return picked.length === labels?.length;
    },
  };
};

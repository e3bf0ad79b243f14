/** A sentence with a menu in each gap. */

import { element } from "../dom";
import { readPicks, writePicks } from "../source/literals";
import type { MakeControl } from "./control";

export const sentence: MakeControl = (part, write) => {
  const gaps = part.menus.map((menu, place) =>
    element(
      "select",
      { "aria-label": `Gap ${place + 1}` },
      element("option", { value: "" }, `Choose for gap ${place + 1}`),
      ...menu.map(({ label, text }) => element("option", { value: label }, text)),
    ),
  );
  const node = element(
    "div",
    { class: "bb-sentence", role: "group", "aria-label": part.question },
    ...part.frame.flatMap((words, place) => [words, gaps[place] ?? ""]),
  );
  node.addEventListener("change", () => write(writePicks(gaps.map((gap) => gap.value))));
  return {
    node,
    show(value) {
      const labels = readPicks(value, (place) => part.menus[place] ?? []);
      gaps.forEach((gap, place) => (gap.value = labels?.[place] ?? ""));
      return labels !== undefined;
    },
  };
};

/** The strip above a notebook: the way home, how far along it is, and handing it in. */

import { Widget } from "@lumino/widgets";

import { button, element, whileBusy } from "../dom";
import type { Standing } from "../notebook/standing";

export interface Stop {
  title: string;
  standing: Standing;
  go: () => unknown;
}

export interface Errands {
  home: () => unknown;
  handIn: () => Promise<unknown>;
}

export class Strip extends Widget {
  private readonly marks = element("div", { class: "bb-stops" });
  private readonly count = element("span", { class: "bb-count" });
  private stops: Stop[] = [];
  private drawn = "";

  constructor({ home, handIn }: Errands) {
    super({ node: element("nav", { class: "bb-strip", "aria-label": "Exercises" }) });
    const hand = button("Hand in", {}, () => whileBusy(hand, handIn));
    this.node.append(button("Home", {}, home), this.marks, this.count, hand);
  }

  follow(stops: Stop[]): void {
    this.stops = stops;
    const state = JSON.stringify(stops);
    if (state === this.drawn) {
      return;
    }
    this.drawn = state;
    this.marks.replaceChildren(
      ...stops.map(({ title, standing }, place) => {
        const name = `Exercise ${place + 1}, ${title}: ${standing === "changed" ? "in progress" : standing}`;
        const look = { class: "bb-stop", "data-standing": standing };
        const sign = standing === "done" ? "✓" : String(place + 1);
        return button(sign, { ...look, title: name, "aria-label": name }, () =>
          this.stops[place]?.go(),
        );
      }),
    );
    const done = stops.filter(({ standing }) => standing === "done").length;
    const isComplete = done > 0 && done === stops.length;
    this.toggleClass("bb-complete", isComplete);
    this.count.textContent = isComplete
      ? `All ${done} done. Well done!`
      : stops.length
        ? `${done} of ${stops.length} done`
        : "";
  }
}

/** Tying a control to its assignment in a cell's source. */

import type { ICellModel } from "@jupyterlab/cells";

import type { Markdown } from "../markdown";
import type { Part } from "../notebook/roles";
import { assignmentTo } from "../source/assignment";
import { BLANK } from "../source/literals";
import type { MakeControl } from "./control";
import { options } from "./options";
import { order } from "./order";
import { sentence } from "./sentence";
import { typed, words } from "./text";

const BY_KIND = new Map<string, MakeControl>([
  ["choice", options],
  ["selection", options],
  ["order", order],
  ["sentence", sentence],
  ["words", words],
]);

export interface Bound {
  node: HTMLElement;
  /** Follow the source. False if the control cannot show what it says. */
  follow: () => boolean;
}

export function hasControl(part: Part): boolean {
  return BY_KIND.has(part.kind);
}

export function bind(part: Part, { sharedModel }: ICellModel, markdown: Markdown): Bound {
  const write = (value: string) => {
    const source = sharedModel.getSource();
    const found = assignmentTo(part.name, source);
    if (found) {
      sharedModel.updateSource(found.valueStart, found.valueEnd, value);
    } else {
      const line = `${source.trim() ? "\n" : ""}${part.name} = ${value}`;
      sharedModel.updateSource(source.length, source.length, line);
    }
  };
  const control = (BY_KIND.get(part.kind) ?? typed)(part, write, markdown);
  let shown: { source: string; fits: boolean } | undefined;
  return {
    node: control.node,
    follow: () => {
      const source = sharedModel.getSource();
      // Drawing again for another cell's sake could take the focus away.
      if (shown?.source !== source) {
        const found = assignmentTo(part.name, source);
        shown = { source, fits: control.show(found?.value ?? BLANK) && found !== undefined };
      }
      return shown.fits;
    },
  };
}

/** The view that each role gets. */

import type { Cell } from "@jupyterlab/cells";

import { bind, hasControl } from "../controls/bind";
import { button, element, whileBusy } from "../dom";
import type { Markdown } from "../markdown";
import { type Actions, onlyHints } from "../notebook/actions";
import type { Part, Practice, Role } from "../notebook/roles";
import type { Standing } from "../notebook/standing";
import { holdsMore } from "../source/assignment";
import type { Content } from "./view";

export interface Stage {
  cell: Cell;
  actions: Actions;
  markdown: Markdown;
  standing: () => Standing;
}

const SAID: Record<Standing, string> = {
  "not started": "",
  "in progress": "Not finished yet",
  changed: "Changed since your last check",
  done: "Done",
};

export function contentFor(role: Role, stage: Stage): Content | undefined {
  const { cell, actions } = stage;
  const holdsOnly = (code: string) => cell.model.sharedModel.getSource().trim() === code;
  switch (role.role) {
    case "answer":
      return hasControl(role.part) ? answer(role.part, stage) : undefined;
    case "check": {
      const bar = buttons(role.exercise, stage, () => actions.hint(cell, role.exercise));
      const code = `grader.check("${role.exercise}")`;
      return { nodes: bar.nodes, follow: () => bar.follow() && holdsOnly(code) };
    }
    case "hint":
      return { nodes: [], follow: () => onlyHints(cell) };
    case "practice":
      return practice(role, stage);
    case "summary":
      return {
        nodes: [working("Sum up this notebook", "bb-button", () => actions.check(cell))],
        follow: () => holdsOnly("grader.check_all()"),
      };
    default:
      return undefined;
  }
}

function answer(part: Part, { cell, markdown }: Stage): Content {
  const { node, follow } = bind(part, cell.model, markdown);
  return {
    nodes: [node],
    follow: () => follow() && !holdsMore(cell.model.sharedModel.getSource(), [part.name]),
  };
}

function practice(problem: Practice, stage: Stage): Content {
  const { cell, markdown, actions } = stage;
  const names = problem.parts.map((part) => part.name);
  const controls = problem.parts.map((part) => ({ part, ...bind(part, cell.model, markdown) }));
  const bar = buttons(problem.exercise, stage, () => actions.practiceHint(cell));
  const data = problem.given.filter((line) => !line.startsWith("#"));
  const expected = [problem.heading, ...problem.given, "hint()"];
  return {
    nodes: [
      element("h4", { class: "bb-practice-title" }, `Practice: ${problem.title}`),
      markdown.block(problem.story),
      ...data.map((line) => element("pre", { class: "bb-given" }, line)),
      ...controls.flatMap(({ part, node }) => [markdown.block(part.question), node]),
      ...bar.nodes,
    ],
    follow: () =>
      [bar, ...controls].map(({ follow }) => follow()).every(Boolean) &&
      !holdsMore(cell.model.sharedModel.getSource(), names, expected),
  };
}

function buttons(exercise: string, stage: Stage, hint: () => Promise<void>): Content {
  const { cell, actions } = stage;
  const status = element("span", { class: "bb-status", role: "status" });
  const bar = element(
    "div",
    { class: "bb-bar" },
    working("Check", "bb-button bb-primary", () => actions.check(cell)),
    working("Hint", "bb-button", hint),
    working("Another like this", "bb-button", () => actions.another(cell, exercise)),
    status,
  );
  return {
    nodes: [bar],
    follow: () => {
      const standing = stage.standing();
      if (cell.dataset.standing !== standing) {
        cell.dataset.standing = standing;
        status.textContent = SAID[standing];
      }
      return true;
    },
  };
}

function working(label: string, classes: string, work: () => Promise<void>): HTMLElement {
  const node = button(label, { class: classes }, () => whileBusy(node, work));
  return node;
}

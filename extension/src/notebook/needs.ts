/** Which cells must run before a given one, so that it sees what the page shows. */

import type { Cell } from "@jupyterlab/cells";

import type { Ledger } from "./ledger";
import type { Role } from "./roles";

export interface Placed {
  cell: Cell;
  role: Role | undefined;
}

/** Running such a cell again would replace a card, or use up a hint. */
const SHOWS_A_CARD = /^\s*(?:%%practice\b|grader\.\w+\(|hint\(|practice\()/m;

export function needs(target: Placed, cells: Placed[], ledger: Ledger): Cell[] {
  const above = cells.slice(0, cells.indexOf(target));
  const exercise = examined(target);
  const start = above.findIndex(({ role }) => exercise && role?.exercise === exercise);
  const readsAnswers = exercise !== undefined || target.role?.role === "summary";
  let latest = 0;
  const due: Cell[] = [];
  above.forEach(({ cell, role }, place) => {
    const source = cell.model.sharedModel.getSource();
    const isGiven = ["set-up", "lesson", "data"].includes(role?.role ?? "");
    const isWork = role ? role.role === "answer" : !SHOWS_A_CARD.test(source);
    if (cell.model.type !== "code" || !source.trim() || !(isGiven || (readsAnswers && isWork))) {
      return;
    }
    const run = ledger.lastRun(cell.model);
    const isOwn = start >= 0 && place >= start;
    const isDue =
      !run ||
      (readsAnswers && run.source !== source) ||
      (run.failed && (isOwn || role?.role === "set-up")) ||
      // An answer may be worked from anything above it that has run since.
      (isOwn && run.turn < latest);
    if (isDue) {
      due.push(cell);
    }
    latest = isDue ? Infinity : Math.max(latest, run.turn);
  });
  return due;
}

/** The exercise whose answers a cell looks at, whether we wrote the cell or the student did. */
function examined({ cell, role }: Placed): string | undefined {
  if (role) {
    return role.role === "check" || role.role === "hint" ? role.exercise : undefined;
  }
  return /^(?:grader\.check|hint)\(["'](\w+)/m.exec(cell.model.sharedModel.getSource())?.[1];
}

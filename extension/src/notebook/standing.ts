/** How far along an exercise is, going by the card that is saved in its check cell. */

import type { ICellModel, ICodeCellModel } from "@jupyterlab/cells";

import type { Placed } from "./needs";

export type Standing = "not started" | "in progress" | "changed" | "done";

/** In a check cell's metadata: a digest of the answers that its card is about. */
const CHECKED = "bayesbook_checked";

export function standingOf({ cell, role }: Placed, cells: Placed[]): Standing {
  const said = cardSays(cell.model);
  const checked: unknown = cell.model.getMetadata(CHECKED);
  if (said && checked !== undefined && checked !== digest({ cell, role }, cells)) {
    return "changed";
  }
  return said ?? "not started";
}

export function noteCheck(check: Placed, cells: Placed[]): void {
  check.cell.model.setMetadata(CHECKED, digest(check, cells));
}

function cardSays(cell: ICellModel): Standing | undefined {
  const outputs = cell.type === "code" ? (cell as ICodeCellModel).outputs : undefined;
  for (let index = 0; index < (outputs?.length ?? 0); index++) {
    const text = [outputs?.get(index).data["text/plain"]].flat()[0];
    const said = typeof text === "string" && /^\w+: (Done|In progress|Not started)/.exec(text);
    if (said) {
      return said[1]?.toLowerCase() as Standing;
    }
  }
  return undefined;
}

function digest(check: Placed, cells: Placed[]): number {
  const isPractice = check.role?.role === "practice";
  const answers = cells.filter(
    ({ role }) => role?.role === "answer" && role.exercise === check.role?.exercise,
  );
  let hash = 0;
  for (const { cell } of isPractice ? [check] : answers) {
    for (const character of cell.model.sharedModel.getSource().replace(/\nhint\(\)$/, "")) {
      hash = (Math.imul(hash, 31) + character.charCodeAt(0)) | 0;
    }
  }
  return hash;
}

/** What the buttons do. Each only adds, edits or runs cells, as a student could by typing. */

import type { Cell } from "@jupyterlab/cells";
import type { NotebookPanel } from "@jupyterlab/notebook";

import type { Placed } from "./needs";
import { KEY, type Role } from "./roles";
import type { Runner } from "./runner";

const ASK_FOR_HINT = "\nhint()";

/** A cell that the student has written in is theirs, and is neither folded nor rewritten. */
export function onlyHints(cell: Cell): boolean {
  return /^(?:hint\([^()\n]*\)(?:\n|$))*$/.test(cell.model.sharedModel.source);
}

export class Actions {
  constructor(
    private readonly panel: NotebookPanel,
    private readonly runner: Runner,
    private readonly cells: () => Placed[],
  ) {}

  async check(cell: Cell): Promise<void> {
    await this.runner.run(cell);
    if (this.runner.ledger.lastRun(cell.model)?.failed) {
      this.runner.ledger.clear(); // whatever Python has lost, the next Check brings back
    }
    bringIntoView(cell, ".jp-Cell-outputWrapper");
  }

  /** Hints go between the answers and the buttons, where both can be seen. */
  async hint(check: Cell, exercise: string): Promise<void> {
    const earlier = this.cells().find(
      ({ cell, role }) => role?.role === "hint" && role.exercise === exercise && onlyHints(cell),
    );
    const role: Role = { role: "hint", exercise };
    const cell = earlier?.cell ?? this.insert(check, 0, "", role);
    // Python then rewrites the cell so that running it again shows the same hints, and no more.
    const { source } = cell.model.sharedModel;
    cell.model.sharedModel.setSource(`${source}\nhint("${exercise}", pin=True)`.trim());
    await this.runner.run(cell);
    bringIntoView(cell, ".jp-Cell-outputWrapper");
    bringIntoView(check, ".bb-bar");
  }

  async practiceHint(cell: Cell): Promise<void> {
    const text = cell.model.sharedModel;
    if (!text.source.endsWith(ASK_FOR_HINT)) {
      text.updateSource(text.source.length, text.source.length, ASK_FOR_HINT);
    }
    await this.check(cell);
    const start = text.source.lastIndexOf(ASK_FOR_HINT);
    if (start >= 0) {
      text.updateSource(start, start + ASK_FOR_HINT.length, "");
    }
  }

  /** A new problem goes below the exercise's earlier ones. */
  async another(after: Cell, exercise: string): Promise<void> {
    const cells = this.cells();
    let place = cells.findIndex(({ cell }) => cell === after);
    while (cells[place + 1]?.role?.role === "practice") {
      place++;
    }
    const cell = this.insert(cells[place]?.cell ?? after, 1, `practice("${exercise}")`);
    await this.runner.run(cell);
    await this.goTo(cell);
  }

  async goTo(cell: Cell): Promise<void> {
    const notebook = this.panel.content;
    notebook.deselectAll();
    notebook.activeCellIndex = notebook.widgets.indexOf(cell);
    await notebook.scrollToCell(cell, "start");
    cell.node.focus({ preventScroll: true });
  }

  private insert(beside: Cell, offset: 0 | 1, source: string, role?: Role): Cell {
    const { content, context } = this.panel;
    const place = content.widgets.indexOf(beside) + offset;
    const metadata = role ? { [KEY]: { role: role.role, exercise: role.exercise } } : {};
    context.model.sharedModel.insertCell(place, { cell_type: "code", source, metadata });
    return content.widgets[place] ?? beside;
  }
}

function bringIntoView(cell: Cell, selector: string): void {
  requestAnimationFrame(() => {
    cell.node.querySelector(selector)?.scrollIntoView({ block: "nearest" });
  });
}

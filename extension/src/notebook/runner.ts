/** Running a workbook's cells: each after what it needs, and none stopped by another's failure. */

import type { Cell } from "@jupyterlab/cells";
import { NotebookActions, type NotebookPanel, runCell } from "@jupyterlab/notebook";
import { Signal } from "@lumino/signaling";

import { Ledger } from "./ledger";
import { needs, type Placed } from "./needs";

/** Jupyter's own tag for a cell whose failure does not cancel the cells queued behind it. */
const CARRY_ON = "raises-exception";

export class Runner {
  readonly ledger: Ledger;
  /** A cell is about to be sent, by a button or by any of JupyterLab's commands. */
  readonly sending = new Signal<this, Cell>(this);

  constructor(
    private readonly panel: NotebookPanel,
    private readonly cells: () => Placed[],
  ) {
    this.ledger = new Ledger(panel.sessionContext);
    NotebookActions.executionScheduled.connect((_, { notebook, cell }) => {
      if (notebook === panel.content) {
        this.prepare(cell);
      }
    }, panel);
  }

  async run(cell: Cell): Promise<void> {
    const session = this.panel.sessionContext;
    await session.ready;
    if (session.hasNoKernel) {
      await session.startKernel();
    }
    this.prepare(cell);
    await this.send(cell);
  }

  /** The kernel takes cells in the order that they are sent, so nothing here has to wait. */
  private prepare(cell: Cell): void {
    const cells = this.cells();
    const target = cells.find((placed) => placed.cell === cell);
    for (const needed of target ? needs(target, cells, this.ledger) : []) {
      this.announce(needed);
      void this.send(needed);
    }
    this.announce(cell);
  }

  private announce(cell: Cell): void {
    const found: unknown = cell.model.getMetadata("tags");
    const tags: unknown[] = Array.isArray(found) ? found : [];
    if (!tags.includes(CARRY_ON)) {
      cell.model.setMetadata("tags", [...tags, CARRY_ON]);
    }
    this.sending.emit(cell);
  }

  private async send(cell: Cell): Promise<void> {
    const { content, context, sessionContext } = this.panel;
    await runCell({
      cell,
      notebook: context.model,
      notebookConfig: content.notebookConfig,
      sessionContext,
      onCellExecuted: () => undefined,
      onCellExecutionScheduled: () => undefined,
    }).catch(() => false); // the cell shows its own error
  }
}

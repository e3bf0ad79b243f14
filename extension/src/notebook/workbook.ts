/** One open workbook notebook: keeps every cell's view in step with the cells. */

import type { Cell } from "@jupyterlab/cells";
import type { NotebookPanel } from "@jupyterlab/notebook";

import { hasControl } from "../controls/bind";
import { Markdown } from "../markdown";
import { contentFor } from "../views/contents";
import { followSlider } from "../views/sliders";
import { type Errands, Strip } from "../views/strip";
import { View } from "../views/view";
import { Actions } from "./actions";
import { Casting } from "./casting";
import type { Placed } from "./needs";
import { KEY, type Role } from "./roles";
import { Runner } from "./runner";
import { noteCheck, standingOf } from "./standing";

export class Workbook {
  private readonly casting: Casting;
  private readonly runner: Runner;
  private readonly actions: Actions;
  private readonly strip: Strip;
  private readonly drawn = new WeakMap<Cell, { role?: Role; view?: View }>();
  private readonly awaited = new WeakSet<Cell>();
  private placed: Placed[] = [];
  private isDue = false;
  /** Settles once the cells' roles are known. */
  private readonly cast: Promise<void>;

  constructor(
    private readonly panel: NotebookPanel,
    errands: Errands,
  ) {
    this.casting = new Casting(panel, () => this.followSoon());
    this.runner = new Runner(panel, () => this.cells());
    this.actions = new Actions(panel, this.runner, () => this.cells());
    this.strip = new Strip(errands);
    panel.addClass("bb-workbook");
    panel.contentHeader.addWidget(this.strip);
    panel.context.model.contentChanged.connect(() => this.followSoon(), panel);
    this.runner.ledger.cleared.connect(() => this.followSoon());
    this.runner.sending.connect((_, cell) => this.onSending(cell));
    this.follow();
    const hasRoles = this.placed.some(({ role }) => role?.role === "check");
    this.cast = hasRoles ? Promise.resolve() : this.casting.learnRoles();
    this.keepWarm();
  }

  /** Scroll to an exercise or, for practice, set another like it. */
  async visit(exercise: string, practice = false): Promise<void> {
    await this.cast;
    const own = this.cells().filter(({ role }) => role?.exercise === exercise);
    const check = own.find(({ role }) => role?.role === "check");
    if (practice && check) {
      await this.actions.goTo(check.cell);
      await this.actions.another(check.cell, exercise);
    } else if (own[0]) {
      await this.actions.goTo(own[0].cell);
    }
  }

  private cells(): Placed[] {
    const { widgets } = this.panel.content;
    return widgets.map((cell) => ({ cell, role: this.casting.roleOf(cell.model) }));
  }

  /** Python loads its libraries while the student reads, and again after each restart. */
  private keepWarm(): void {
    const { sessionContext, context } = this.panel;
    let isWarm = false;
    const warm = () => {
      if (!isWarm && sessionContext.session?.kernel?.status === "idle") {
        isWarm = true;
        void this.casting.ask("warm", { origin: context.model.getMetadata(KEY) as unknown });
      }
    };
    this.runner.ledger.cleared.connect(() => (isWarm = false));
    sessionContext.statusChanged.connect(warm);
    warm();
  }

  private onSending(cell: Cell): void {
    const role = this.casting.roleOf(cell.model);
    if (role?.role === "check" || role?.role === "practice") {
      noteCheck({ cell, role }, this.cells());
      this.casting.keep(cell.model);
    }
  }

  private followSoon(): void {
    if (!this.isDue) {
      this.isDue = true;
      queueMicrotask(() => this.follow());
    }
  }

  private follow(): void {
    this.isDue = false;
    if (this.panel.isDisposed) {
      return;
    }
    this.placed = this.cells();
    const controlled = this.placed.flatMap(({ cell, role }) =>
      role?.role === "answer" && cell.model.type === "code" && hasControl(role.part)
        ? role.part
        : [],
    );
    for (const { cell, role } of this.placed) {
      if (role?.role === "question") {
        // The control lists the options, so the question need not.
        const kind = controlled.find((part) => part.name === role.name)?.kind ?? "";
        if (cell.dataset.asks !== kind) {
          cell.dataset.asks = kind;
        }
      } else if (cell.model.type === "code") {
        this.draw({ cell, role });
      }
    }
    this.strip.follow(
      this.placed.flatMap(({ cell, role }) =>
        role?.role === "check"
          ? {
              title: role.title,
              standing: standingOf({ cell, role }, this.placed),
              go: () => this.visit(role.exercise),
            }
          : [],
      ),
    );
  }

  private draw({ cell, role }: Placed): void {
    // JupyterLab leaves a cell out of sight empty until it has time for it.
    if (cell.isPlaceholder()) {
      if (!this.awaited.has(cell)) {
        this.awaited.add(cell);
        void cell.ready.then(() => this.followSoon());
      }
      return;
    }
    followSlider(cell, this.runner);
    const drawn = this.drawn.get(cell);
    if (drawn?.role === role) {
      drawn?.view?.follow();
      return;
    }
    drawn?.view?.dispose();
    const content =
      role &&
      contentFor(role, {
        cell,
        actions: this.actions,
        markdown: new Markdown(this.panel.content.rendermime),
        standing: () => standingOf({ cell, role }, this.placed),
      });
    this.drawn.set(cell, { role, view: content && new View(cell, role.role, content) });
  }
}

/** Each cell's role: from its metadata, or from Python where the file does not say. */

import type { ICellModel } from "@jupyterlab/cells";
import type { NotebookPanel } from "@jupyterlab/notebook";

import { ask } from "../python";
import { fields, KEY, readRole, type Role } from "./roles";

const LESSON: Role = { role: "lesson" };

export class Casting {
  /** By a cell's id or a practice cell's heading. Opening a file must not change it. */
  private readonly supplied = new Map<string, Role | undefined>();
  private readonly saved = new WeakMap<ICellModel, Role | undefined>();

  constructor(
    private readonly panel: NotebookPanel,
    private readonly onLearned: () => void,
  ) {}

  roleOf(cell: ICellModel): Role | undefined {
    if (!this.saved.has(cell)) {
      this.saved.set(cell, readRole(cell.getMetadata(KEY)));
    }
    const saved = this.saved.get(cell);
    const heading = /^%%practice .*/.exec(cell.sharedModel.getSource())?.[0];
    if (heading && cell.type === "code") {
      return saved?.role === "practice" && saved.heading === heading
        ? saved
        : this.practice(heading);
    }
    return saved?.role === "practice" ? undefined : (saved ?? this.unlabeled(cell));
  }

  /** Saves a practice problem's form with its cell, so that it shows at once on reopening. */
  keep(cell: ICellModel): void {
    const role = this.roleOf(cell);
    if (role?.role === "practice" && this.saved.get(cell) !== role) {
      this.saved.set(cell, role);
      cell.setMetadata(KEY, role);
    }
  }

  /** For a notebook from before cells had roles. */
  async learnRoles(): Promise<void> {
    const origin: unknown = this.panel.model?.getMetadata(KEY);
    for (const [id, role] of Object.entries(fields(await this.ask("roles", { origin })))) {
      this.supplied.set(id, readRole(role));
    }
    this.onLearned();
  }

  /** Without Bayesbook in the kernel there is no reply, and the notebook stays a plain one. */
  async ask(action: string, values: Record<string, unknown>): Promise<unknown> {
    await this.panel.sessionContext.ready;
    const kernel = this.panel.sessionContext.session?.kernel;
    return kernel ? ask(kernel, action, values).catch(console.warn) : undefined;
  }

  private unlabeled(cell: ICellModel): Role | undefined {
    const tags: unknown = cell.sharedModel.getMetadata("tags");
    return Array.isArray(tags) && tags.includes("lesson") ? LESSON : this.supplied.get(cell.id);
  }

  private practice(heading: string): Role | undefined {
    if (!this.supplied.has(heading)) {
      this.supplied.set(heading, undefined);
      void this.ask("practice_form", { heading }).then((form) => {
        this.supplied.set(heading, readRole(form));
        this.onLearned();
      });
    }
    return this.supplied.get(heading);
  }
}

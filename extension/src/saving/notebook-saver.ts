/** A notebook's saver also merges another tab's work, and keeps a draft of what is not on disk. */

import { Dialog, showDialog } from "@jupyterlab/apputils";
import { PageConfig } from "@jupyterlab/coreutils";
import type { DocumentRegistry } from "@jupyterlab/docregistry";
import type { INotebookModel } from "@jupyterlab/notebook";
import type { Contents } from "@jupyterlab/services";

import { type Edit, editsSince, replay, type Sources, sourcesOf } from "./edits";
import { Saver } from "./saver";

interface Snapshot {
  content: string;
  sources: Sources;
}

export class NotebookSaver extends Saver {
  private readonly model: INotebookModel;
  private saved: Snapshot;

  constructor(context: DocumentRegistry.IContext<INotebookModel>, contents: Contents.IManager) {
    super(context, contents);
    this.model = context.model;
    let saving = (this.saved = this.snapshot());
    context.saveState.connect((_, state) => {
      if (state === "started") {
        saving = this.snapshot();
      } else if (state === "completed") {
        this.saved = saving;
        localStorage.removeItem(this.draftKey);
      }
    });
    const onLeaving = () => this.onUnsaved();
    window.addEventListener("pagehide", onLeaving);
    context.disposed.connect(() => window.removeEventListener("pagehide", onLeaving));
    replay(JSON.parse(localStorage.getItem(this.draftKey) ?? "[]") as Edit[], this.model);
    localStorage.removeItem(this.draftKey);
  }

  /** Starting a kernel rewrites a notebook's metadata, which is no reason to touch the file. */
  override hasChanges(): boolean {
    return this.snapshot().content !== this.saved.content;
  }

  protected override async takeNewerFile(): Promise<void> {
    if (editsSince(this.saved.sources, this.model).length) {
      // The cells are about to be replaced, so typing has to stop first.
      await showDialog({
        title: "This notebook was changed somewhere else",
        body: "It may be open in another tab. The changes from both places will be kept.",
        buttons: [Dialog.okButton()],
      });
    }
    const edits = editsSince(this.saved.sources, this.model);
    await this.context.revert();
    this.saved = this.snapshot();
    replay(edits, this.model);
  }

  protected override onUnsaved(): void {
    const edits = editsSince(this.saved.sources, this.model);
    if (edits.length) {
      localStorage.setItem(this.draftKey, JSON.stringify(edits));
    }
  }

  private get draftKey(): string {
    const folder = PageConfig.getBaseUrl() + PageConfig.getOption("serverRoot");
    return `bayesbook draft ${folder}/${this.context.path}`;
  }

  private snapshot(): Snapshot {
    const { cells, metadata } = this.model.sharedModel;
    const own = { ...metadata, kernelspec: null, language_info: null };
    const content = JSON.stringify([cells.map((cell) => cell.toJSON()), own]);
    return { content, sources: sourcesOf(this.model) };
  }
}

/** One saver for each open document, however many views it has. */

import type { DocumentRegistry } from "@jupyterlab/docregistry";
import { type INotebookModel, NotebookModel } from "@jupyterlab/notebook";
import type { Contents } from "@jupyterlab/services";

import { NotebookSaver } from "./notebook-saver";
import { Saver } from "./saver";

export class Savers {
  private readonly byDocument = new Map<DocumentRegistry.Context, Saver>();

  constructor(private readonly contents: Contents.IManager) {}

  watch(context: DocumentRegistry.Context): void {
    if (this.byDocument.has(context)) {
      return;
    }
    const saver =
      context.model instanceof NotebookModel
        ? new NotebookSaver(context as DocumentRegistry.IContext<INotebookModel>, this.contents)
        : new Saver(context, this.contents);
    this.byDocument.set(context, saver);
    context.disposed.connect(() => this.byDocument.delete(context));
  }

  get paths(): string[] {
    return [...this.byDocument.keys()].map((context) => context.localPath);
  }

  isSaved(path: string): boolean {
    return [...this.byDocument].every(([open, saver]) => open.path !== path || !saver.hasChanges());
  }

  async saveAll(): Promise<void> {
    await Promise.all([...this.byDocument.values()].map((saver) => saver.sync()));
  }
}

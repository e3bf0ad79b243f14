/** Saving a document moments after each change, and trying again until that works. */

import type { DocumentRegistry } from "@jupyterlab/docregistry";
import { type Contents, ServerConnection } from "@jupyterlab/services";

import { element } from "../dom";

const PAUSE_MS = 300;
const LONGEST_WAIT_MS = 900;
const RETRY_MS = 2000;
const STOPPED =
  "Your latest changes are not saved, because the workbook has stopped. Start it again, and " +
  "leave this page open until this message goes.";

export class Saver {
  private timer = 0;
  private deadline = Infinity;
  private queue = Promise.resolve();
  private readonly write: () => Promise<void>;
  /** JupyterLab fetches its own notifications from the server, which may be what has stopped. */
  private readonly warning = element("div", { class: "bb-warning", role: "alert" });
  /** JupyterLab has said why it could not save, and would say it again at every key. */
  private isRefused = false;

  constructor(
    protected readonly context: DocumentRegistry.Context,
    private readonly contents: Contents.IManager,
  ) {
    // Two saves at once would seem to conflict, so JupyterLab's own take their turn too.
    this.write = context.save.bind(context);
    context.save = () =>
      this.inTurn(async () => {
        await this.catchUp().catch(() => undefined); // saving will report it
        await this.write();
      });
    const listening = new AbortController();
    for (const event of ["blur", "focus"]) {
      window.addEventListener(event, () => void this.sync(), listening);
    }
    context.disposed.connect(() => {
      listening.abort();
      this.warn(undefined);
    });
    context.model.contentChanged.connect(() => this.syncSoon());
    context.saveState.connect((_, state) => {
      if (state === "completed") {
        this.isRefused = false;
        this.warn(undefined);
      }
    });
  }

  /** Bring the file and the page into step. */
  sync(): Promise<void> {
    clearTimeout(this.timer);
    this.deadline = Infinity;
    return this.inTurn(() => this.trySync());
  }

  hasChanges(): boolean {
    return this.context.model.dirty;
  }

  /** The file has changed behind this page. If the page has too, saving asks which to keep. */
  protected async takeNewerFile(): Promise<void> {
    if (!this.hasChanges()) {
      await this.context.revert();
    }
  }

  /** The changes could not be saved. */
  protected onUnsaved(): void {
    // Only a notebook has anywhere else to keep them.
  }

  private syncSoon(): void {
    clearTimeout(this.timer);
    this.deadline = Math.min(this.deadline, Date.now() + LONGEST_WAIT_MS);
    const wait = Math.min(PAUSE_MS, this.deadline - Date.now());
    this.timer = setTimeout(() => void this.sync(), wait);
  }

  private async trySync(): Promise<void> {
    const { context } = this;
    if (context.isDisposed || !context.contentsModel?.writable || context.model.collaborative) {
      return;
    }
    try {
      await this.catchUp();
    } catch {
      if (this.hasChanges()) {
        this.warn(STOPPED);
        this.timer = setTimeout(() => void this.sync(), RETRY_MS);
      }
      return;
    }
    if (!this.hasChanges()) {
      context.model.dirty = false;
      this.warn(undefined);
    } else if (!this.isRefused) {
      await this.write().catch((error: unknown) => {
        this.isRefused = !(error instanceof ServerConnection.NetworkError);
        this.warn(this.isRefused ? `${context.path} is not saved. Use File > Save.` : STOPPED);
        this.syncSoon();
      });
    } else {
      this.onUnsaved();
    }
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => undefined);
    return done;
  }

  private async catchUp(): Promise<void> {
    if (await this.isBehind()) {
      await this.takeNewerFile();
    }
  }

  private async isBehind(): Promise<boolean> {
    const known = this.context.contentsModel;
    try {
      const file = await this.contents.get(this.context.path, { content: false, hash: true });
      return file.hash && known?.hash
        ? file.hash !== known.hash
        : file.last_modified !== known?.last_modified;
    } catch (error) {
      if (error instanceof ServerConnection.ResponseError && error.response.status === 404) {
        return false;
      }
      throw error;
    }
  }

  private warn(message: string | undefined): void {
    if (message) {
      this.onUnsaved();
      if (!this.warning.isConnected) {
        this.warning.textContent = message;
        document.body.append(this.warning);
      }
    } else {
      this.warning.remove();
    }
  }
}

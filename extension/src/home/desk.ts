/** The home page's own kernel, and carrying out what its Python replies. */

import type { IDocumentManager } from "@jupyterlab/docmanager";
import type { Kernel, Session } from "@jupyterlab/services";

import { element } from "../dom";
import { ask } from "../python";
import type { Savers } from "../saving/savers";

/** As `Reply` in frontend/home.py. */
export interface Reply {
  html?: string;
  open?: string;
  exercise?: string;
  practice?: boolean;
  download?: string;
}

type Connection = Session.ISessionConnection;

export type Visit = (path: string, exercise?: string, practice?: boolean) => Promise<void>;

/** No such file exists. A session with this path starts in the top folder, and survives a reload. */
const SESSION = "Bayesbook home";

export class Desk {
  private session: Promise<Connection> | undefined;

  constructor(
    private readonly documents: IDocumentManager,
    private readonly savers: Savers,
    private readonly visit: Visit,
  ) {}

  page(): Promise<string> {
    return this.request("home", { open_now: this.savers.paths });
  }

  /** Python reads files, so whatever is open is saved first. Returns the HTML to show. */
  async request(action: string, values: Record<string, unknown> = {}): Promise<string> {
    await this.savers.saveAll();
    const reply = (await ask(await this.kernel(), action, values)) as Reply;
    if (reply.download) {
      await this.download(reply.download);
    }
    if (reply.open) {
      void this.visit(reply.open, reply.exercise, reply.practice);
    }
    return reply.html ?? "";
  }

  private async kernel(): Promise<Kernel.IKernelConnection> {
    // Replaced before any wait, so that two requests at once start only one kernel.
    this.session = this.revive(this.session);
    return (await this.session).kernel ?? Promise.reject(new Error("Python did not start."));
  }

  private async revive(earlier?: Promise<Connection>): Promise<Connection> {
    const session = await earlier?.catch(() => undefined);
    if (session?.kernel && !session.kernel.isDisposed && session.kernel.status !== "dead") {
      return session;
    }
    const { sessions, kernelspecs, ready } = this.documents.services;
    await ready;
    const model = await sessions.findByPath(SESSION);
    const kernel = { name: kernelspecs.specs?.default };
    return model
      ? sessions.connectTo({ model })
      : sessions.startNew({ path: SESSION, name: SESSION, type: "bayesbook", kernel });
  }

  /** By way of its contents, since a site with no server has no address for a saved file. */
  private async download(path: string): Promise<void> {
    if (!this.savers.isSaved(path)) {
      throw new Error("Your latest changes could not be saved.");
    }
    const file = await this.documents.services.contents.get(path, { content: true });
    const content: unknown = file.content;
    const text = typeof content === "string" ? content : JSON.stringify(content, null, 1);
    // JupyterLite keeps a file that Python wrote as base64, even a notebook.
    const data =
      file.format === "base64" ? Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)) : text;
    const href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
    element("a", { href, download: file.name }).click();
  }
}

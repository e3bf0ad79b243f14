/** Which cells the present kernel has been sent, with what source, and in what order. */

import type { ISessionContext } from "@jupyterlab/apputils";
import type { ICellModel } from "@jupyterlab/cells";
import { type Kernel, KernelMessage } from "@jupyterlab/services";
import { Signal } from "@lumino/signaling";

export interface Run {
  source: string;
  turn: number;
  failed: boolean;
}

const ENDINGS = ["restarting", "autorestarting", "dead"];

export class Ledger {
  /** Python has started afresh, and knows nothing of the notebook. */
  readonly cleared = new Signal<this, void>(this);
  private readonly runs = new Map<unknown, Run>();
  private readonly awaited = new Map<string, unknown>();
  private turns = 0;

  constructor(session: ISessionContext) {
    const listen = () => session.session?.kernel?.anyMessage.connect((_, sent) => this.note(sent));
    listen();
    session.kernelChanged.connect(() => {
      this.clear();
      listen();
    });
    session.statusChanged.connect((_, status) => {
      if (ENDINGS.includes(status)) {
        this.clear();
      } else if (status === "starting") {
        // A kernel can say so after cells have been queued for it, and those will still run.
        this.clear(new Set(this.awaited.values()));
      }
    });
  }

  lastRun(cell: ICellModel): Run | undefined {
    return this.runs.get(cell.id);
  }

  clear(except = new Set<unknown>()): void {
    for (const [request, cellId] of this.awaited) {
      if (!except.has(cellId)) {
        this.awaited.delete(request);
      }
    }
    for (const cellId of this.runs.keys()) {
      if (!except.has(cellId)) {
        this.runs.delete(cellId);
      }
    }
    this.cleared.emit();
  }

  private note({ msg }: Kernel.IAnyMessageArgs): void {
    const { cellId } = msg.metadata;
    if (msg.header.msg_type === "execute_request" && cellId) {
      const { code } = (msg as KernelMessage.IExecuteRequestMsg).content;
      this.runs.set(cellId, { source: code, turn: ++this.turns, failed: false });
      this.awaited.set(msg.header.msg_id, cellId);
    } else if (KernelMessage.isExecuteReplyMsg(msg)) {
      const run = this.runs.get(this.awaited.get(msg.parent_header.msg_id));
      this.awaited.delete(msg.parent_header.msg_id);
      if (run) {
        run.failed = msg.content.status !== "ok";
      }
    }
  }
}

/** What is drawn in a cell, above its code, which folds away while the view says it all. */

import type { Cell } from "@jupyterlab/cells";
import { type PanelLayout, Widget } from "@lumino/widgets";

import { button, element } from "../dom";

export interface Content {
  nodes: Node[];
  /** Follow the cell. False if the code holds something that the student needs to see. */
  follow: () => boolean;
}

export class View extends Widget {
  private wantsCode: boolean | undefined;
  private readonly toggle = button("", { class: "bb-link bb-toggle" }, () => {
    this.wantsCode = this.cell.hasClass("bb-folded");
    this.follow();
  });

  constructor(
    private readonly cell: Cell,
    private readonly name: string,
    private readonly content: Content,
  ) {
    super({ node: element("div", { class: "bb-view" }) });
    this.node.append(element("div", { class: "bb-body" }, ...content.nodes), this.toggle);
    this.node.addEventListener("keydown", (event) => this.onKey(event));
    cell.addClass(`bb-${name}`);
    cell.editorWidget?.node.addEventListener("focusin", this.onEdit);
    (cell.layout as PanelLayout).insertWidget(1, this);
    this.follow();
  }

  follow(): void {
    const saysItAll = this.content.follow();
    const folded = !(this.wantsCode ?? !saysItAll);
    const label = folded ? "Show code" : "Hide code";
    if (this.toggle.textContent !== label) {
      this.toggle.textContent = label;
      this.cell.toggleClass("bb-folded", folded);
    }
  }

  override dispose(): void {
    if (!this.cell.isDisposed) {
      this.cell.node.classList.remove(`bb-${this.name}`, "bb-folded");
      this.cell.editorWidget?.node.removeEventListener("focusin", this.onEdit);
    }
    super.dispose();
  }

  /** Enter on a cell opens its code, as it does anywhere in a notebook. */
  private readonly onEdit = () => {
    this.wantsCode = true;
    this.follow();
  };

  /** A notebook takes bare letters and arrows as commands, which here would cut or leave a cell. */
  private onKey(event: KeyboardEvent): void {
    const isCommand = event.ctrlKey || event.metaKey;
    const isTyping = (event.target as HTMLElement).matches(":read-write");
    if (event.key === "Escape" || (event.key === "Enter" && (event.shiftKey || isCommand))) {
      this.cell.node.focus(); // so that JupyterLab's own keys for running a cell apply
    } else if (isCommand && !isTyping && /^[zy]$/i.test(event.key)) {
      const text = this.cell.model.sharedModel;
      text[event.key === "z" && !event.shiftKey ? "undo" : "redo"]();
      event.preventDefault();
      event.stopPropagation();
    } else if (!isCommand) {
      event.stopPropagation();
    }
  }
}

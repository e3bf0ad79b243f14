/** A slider lives in Python. Once that has restarted, a button stands in for its error message. */

import type { Cell, ICodeCellModel } from "@jupyterlab/cells";

import { button, element, whileBusy } from "../dom";
import type { Runner } from "../notebook/runner";

const WIDGET = "application/vnd.jupyter.widget-view+json";

export function followSlider(cell: Cell, runner: Runner): void {
  const isAsleep = showsWidget(cell) && !runner.ledger.lastRun(cell.model);
  if (isAsleep === cell.hasClass("bb-asleep")) {
    return;
  }
  cell.toggleClass("bb-asleep", isAsleep);
  cell.node.querySelector(".bb-wake")?.remove();
  if (isAsleep) {
    const wake = button("Start the slider", {}, () => whileBusy(wake, () => runner.run(cell)));
    const outputs = cell.node.querySelector(".jp-Cell-outputWrapper");
    outputs?.before(element("div", { class: "bb-view bb-wake" }, wake));
  }
}

function showsWidget({ model }: Cell): boolean {
  const outputs = model.type === "code" ? (model as ICodeCellModel).outputs : undefined;
  const all = Array.from({ length: outputs?.length ?? 0 }, (_, index) => outputs?.get(index));
  return all.some((output) => output && WIDGET in output.data);
}

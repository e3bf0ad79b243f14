/** Bayesbook's front end. It draws, edits and runs cells; all marking and choosing is Python's. */

import type { JupyterFrontEnd, JupyterFrontEndPlugin } from "@jupyterlab/application";
import { Dialog, ICommandPalette, showDialog } from "@jupyterlab/apputils";
import { IDocumentManager, IDocumentWidgetOpener } from "@jupyterlab/docmanager";
import type { IDocumentWidget } from "@jupyterlab/docregistry";
import { ILauncher } from "@jupyterlab/launcher";
import { NotebookPanel } from "@jupyterlab/notebook";
import { homeIcon } from "@jupyterlab/ui-components";
import { Widget } from "@lumino/widgets";

import { element } from "./dom";
import { Desk } from "./home/desk";
import { complaint, HomePage } from "./home/page";
import { isStudentsOwn, openOnHome, showHome } from "./home/placing";
import { KEY } from "./notebook/roles";
import { Workbook } from "./notebook/workbook";
import { Savers } from "./saving/savers";

const HOME = "bayesbook:home";

function activate(
  app: JupyterFrontEnd,
  documents: IDocumentManager,
  opener: IDocumentWidgetOpener,
  palette: ICommandPalette | null,
  launcher: ILauncher | null,
): void {
  const savers = new Savers(app.serviceManager.contents);
  const adopted = new WeakMap<Widget, Promise<Workbook | undefined>>();

  const adopt = async (widget: IDocumentWidget) => {
    await widget.context.ready;
    const isWorkbook = widget instanceof NotebookPanel && !!widget.model?.getMetadata(KEY);
    if (isWorkbook || isStudentsOwn()) {
      savers.watch(widget.context);
    }
    const errands = { home: () => showHome(app, page), handIn: () => handIn(widget.context.path) };
    return isWorkbook ? new Workbook(widget, errands) : undefined;
  };
  opener.opened.connect((_, widget) => {
    adopted.set(widget, adopted.get(widget) ?? adopt(widget));
  });

  const desk = new Desk(documents, savers, async (path, exercise, practice) => {
    const widget = documents.openOrReveal(path);
    if (widget && exercise) {
      await widget.revealed;
      await (await adopted.get(widget))?.visit(exercise, practice);
    }
  });
  const page = new HomePage(desk);

  const handIn = async (notebook: string) => {
    const node = element("div", { class: "bb-reply" });
    await desk.request("hand_in", { notebook }).then(
      (html) => (node.innerHTML = html),
      (error: unknown) => (node.textContent = complaint(error)),
    );
    await showDialog({
      title: "Hand in",
      body: new Widget({ node }),
      buttons: [Dialog.okButton()],
    });
  };

  app.commands.addCommand(HOME, {
    label: "Workbook home",
    icon: homeIcon,
    execute: () => showHome(app, page),
  });
  palette?.addItem({ command: HOME, category: "Bayesbook" });
  launcher?.add({ command: HOME, category: "Other", rank: 0 });
  void openOnHome(app, page);
}

const plugin: JupyterFrontEndPlugin<void> = {
  id: "bayesbook:workbook",
  description: "Controls, Check buttons, a home page and prompt saving for Bayesbook notebooks.",
  autoStart: true,
  requires: [IDocumentManager, IDocumentWidgetOpener],
  optional: [ICommandPalette, ILauncher],
  activate,
};

export default plugin;

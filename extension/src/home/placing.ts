/** Where the home page goes: a tab of JupyterLab, or of Notebook 7's file list. */

import type { JupyterFrontEnd } from "@jupyterlab/application";
import { PageConfig, URLExt } from "@jupyterlab/coreutils";
import { TabPanel } from "@lumino/widgets";

import type { HomePage } from "./page";

/** Set by `bayesbook lab` and by the exported site. Anyone else's Jupyter starts as it did. */
export function isStudentsOwn(): boolean {
  return PageConfig.getOption("bayesbookHome") === "true";
}

export function showHome({ shell }: JupyterFrontEnd, page: HomePage): void {
  if (PageConfig.getOption("notebookPage")) {
    window.open(URLExt.join(PageConfig.getBaseUrl(), "tree#home"));
    return;
  }
  if (!page.isAttached) {
    page.title.closable = true;
    shell.add(page, "main");
    void page.refresh();
  }
  shell.activateById(page.id);
}

export async function openOnHome(app: JupyterFrontEnd, page: HomePage): Promise<void> {
  const isAskedFor = location.hash === "#home";
  const opensAFile = /\/tree\/.|[?&]path=/.test(location.pathname + location.search);
  await app.restored;
  const tabs = app.shell.currentWidget;
  if (tabs instanceof TabPanel) {
    page.hide(); // so that it loads when it is first shown
    tabs.addWidget(page);
    if (isAskedFor || isStudentsOwn()) {
      tabs.currentWidget = page;
    }
  } else if (isStudentsOwn() && !opensAFile && !PageConfig.getOption("notebookPage")) {
    showHome(app, page);
    for (const widget of [...app.shell.widgets("main")]) {
      if (widget.id.startsWith("launcher")) {
        widget.close();
      }
    }
  }
}

/** The home page. Python writes it, and each of its forms names the function that answers it. */

import { homeIcon } from "@jupyterlab/ui-components";
import { Widget } from "@lumino/widgets";

import { button, element, whileBusy } from "../dom";
import type { Desk } from "./desk";

export class HomePage extends Widget {
  private html = "";

  constructor(private readonly desk: Desk) {
    super({ node: element("div", { class: "bb-home", tabindex: "-1" }) });
    this.id = "bayesbook-home";
    this.title.label = "Home";
    this.title.icon = homeIcon;
    this.node.append(
      element("p", { class: "bb-waiting", role: "status" }, "Opening your workbook…"),
    );
    this.node.addEventListener("submit", (event) => this.onSubmit(event));
    // In Notebook 7 the work is done in other tabs of the browser.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden && this.isVisible) {
        void this.refresh();
      }
    });
  }

  async refresh(): Promise<void> {
    try {
      this.draw(await this.desk.page());
    } catch (error) {
      this.html = "";
      const again = button("Try again", {}, () => whileBusy(again, () => this.refresh()));
      this.node.replaceChildren(element("p", { class: "bb-waiting" }, complaint(error), again));
    }
  }

  protected override onAfterShow(): void {
    void this.refresh();
  }

  protected override onActivateRequest(): void {
    this.node.focus();
  }

  private draw(html: string): void {
    if (html !== this.html) {
      // Our own template, in which Python has escaped every file name and message.
      this.node.innerHTML = this.html = html;
    }
  }

  private onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const values = Object.fromEntries(new FormData(form, event.submitter));
    const action = event.submitter?.dataset.action ?? form.dataset.action ?? "";
    const outlet = form.closest("section")?.querySelector("[role=status]");
    void whileBusy(event.submitter ?? form, async () => {
      const said = await this.desk
        .request(action, values)
        .catch((error: unknown) => element("p", {}, complaint(error)).outerHTML);
      if (outlet) {
        outlet.innerHTML = said;
      }
    });
  }
}

export function complaint(error: unknown): string {
  const cause = error instanceof Error ? error.message : String(error);
  return `That did not work. If the workbook has stopped, start it again. (${cause}) `;
}

/** Markdown from a notebook's metadata, sanitized as a Markdown cell's is. */

import type { IRenderMimeRegistry } from "@jupyterlab/rendermime";

import { element } from "./dom";

const MARKDOWN = "text/markdown";

export class Markdown {
  constructor(private readonly registry: IRenderMimeRegistry) {}

  block(source: string): HTMLElement {
    const renderer = this.registry.createRenderer(MARKDOWN);
    const model = this.registry.createModel({ data: { [MARKDOWN]: source }, trusted: false });
    void renderer.renderModel(model).then(() => {
      if (source.includes("$")) {
        void this.registry.latexTypesetter?.typeset(renderer.node);
      }
    });
    renderer.addClass("bb-prose");
    return renderer.node;
  }

  /** Most options are plain words, which are far quicker to draw as they stand. */
  inline(source: string): HTMLElement {
    return /[`*$\\]/.test(source) ? this.block(source) : element("span", {}, source);
  }
}

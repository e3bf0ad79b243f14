/** Building elements. Strings become text nodes, so nothing here can turn text into markup. */

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    node.setAttribute(name, value);
  }
  node.append(...children);
  return node;
}

export function button(
  content: Node | string,
  attributes: Record<string, string>,
  onClick: () => unknown,
): HTMLButtonElement {
  const node = element("button", { type: "button", class: "bb-button", ...attributes }, content);
  node.addEventListener("click", onClick);
  return node;
}

/** Shows that a button is at work. Disabling it instead would drop the keyboard's focus. */
export async function whileBusy(node: HTMLElement, work: () => Promise<unknown>): Promise<void> {
  if (node.ariaBusy === "true") {
    return;
  }
  node.ariaBusy = "true";
  try {
    await work();
  } finally {
    node.ariaBusy = null;
  }
}

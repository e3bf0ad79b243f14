/** The Python that controls write, and reading it back. `undefined` means "not one of these". */

import type { Option } from "../notebook/roles";

export const BLANK = "...";

/** A label, or "" for a gap that is still open. */
export function writePick(label: string): string {
  if (!label) {
    return BLANK;
  }
  return /^\d+$/.test(label) ? label : JSON.stringify(label);
}

export function writePicks(labels: string[]): string {
  return labels.some(Boolean) ? `[${labels.map(writePick).join(", ")}]` : BLANK;
}

export function readPick(value: string, options: Option[]): string | undefined {
  const typed = value.trim().replace(/^(["'])(.*)\1$/, "$2");
  if (typed === BLANK || !typed) {
    return "";
  }
  const means = (text: string) => text.toLowerCase() === typed.toLowerCase();
  return options.find(({ label, text }) => means(label) || means(text))?.label;
}

export function readPicks(
  value: string,
  optionsAt: (place: number) => Option[],
): string[] | undefined {
  const items = value.replace(/^[[(]([^]*?),?\s*[\])]$/, "$1").split(",");
  const labels = items.map((item, place) => readPick(item, optionsAt(place)));
  return labels.every((label) => label !== undefined) ? labels : undefined;
}

export function writeWords(text: string): string {
  const quotes = ['"""', "'''"].find((mark) => !text.includes(mark));
  return quotes ? `r${quotes} ${text.trim() || BLANK} ${quotes}` : JSON.stringify(text);
}

export function readWords(value: string): string | undefined {
  const [, quotes, inside] = /^r?("""|'''|"|')([^]*)\1$/.exec(value) ?? [];
  if (quotes && inside !== undefined && !inside.includes(quotes)) {
    return inside.trim() === BLANK ? "" : inside.trim();
  }
  try {
    const text: unknown = JSON.parse(value === BLANK ? '""' : value);
    return typeof text === "string" ? text : undefined;
  } catch {
    return undefined;
  }
}

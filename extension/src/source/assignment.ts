/** Finding `name = value  # comment` in a cell's source. What the value means is Python's affair. */

export interface Assignment {
  name: string;
  value: string;
  /** Offsets in the source: of the name, of the value's two ends, and past any comment. */
  start: number;
  valueStart: number;
  valueEnd: number;
  end: number;
}

const TEXT = [
  String.raw`"""(?:\\[^]|[^\\])*?"""`,
  String.raw`'''(?:\\[^]|[^\\])*?'''`,
  String.raw`"(?:\\.|[^"\\\n])*"`,
  String.raw`'(?:\\.|[^'\\\n])*'`,
].join("|");
// A statement goes on over lines that are indented, or that close a bracket.
const STATEMENT = new RegExp(String.raw`((?:${TEXT}|[^#\n]|\n(?=[ \t]+[^\s#]|[\])]))*)(#.*)?`, "g");
const TARGET = /^(\w+)[ \t]*=(?!=)[ \t]*/;

/** The last one, since that is the one whose value is kept. */
export function assignmentTo(name: string, source: string): Assignment | undefined {
  let found: Assignment | undefined;
  for (const { 0: whole, 1: code = "", index: start } of source.matchAll(STATEMENT)) {
    const target = TARGET.exec(code);
    if (target?.[1] === name) {
      const value = code.slice(target[0].length).trimEnd();
      const valueStart = start + target[0].length;
      const valueEnd = valueStart + value.length;
      found = { name, value, start, valueStart, valueEnd, end: start + whole.length };
    }
  }
  return found;
}

/** Whether the source holds anything but one assignment to each of these names. */
export function holdsMore(source: string, names: string[], expected: string[] = []): boolean {
  const rest = names.reduce((text, name) => {
    const found = assignmentTo(name, text);
    return found ? text.slice(0, found.start) + text.slice(found.end) : text;
  }, source);
  return rest.split("\n").some((line) => line.trim() && !expected.includes(line));
}

/** What a cell is for, as `render/roles.py` writes it. Anyone can edit a file, so all is checked. */

export const KEY = "bayesbook";

export interface Option {
  label: string;
  text: string;
}

export interface Part {
  name: string;
  kind: string;
  question: string;
  /** How to write the answer, in a few words. */
  form: string;
  menus: Option[][];
  /** A sentence's words before, between and after its gaps. */
  frame: string[];
}

export interface Practice {
  role: "practice";
  exercise: string;
  /** The cell's first line, which names the problem. */
  heading: string;
  title: string;
  story: string;
  /** The lines of code that the problem comes with. */
  given: string[];
  parts: Part[];
}

export type Role =
  | { role: "set-up" | "lesson" | "summary"; exercise?: undefined }
  | { role: "story" | "data" | "hint"; exercise: string }
  | { role: "question"; exercise: string; name: string }
  | { role: "answer"; exercise: string; part: Part }
  | { role: "check"; exercise: string; title: string }
  | Practice;

const MOST_ITEMS = 40;

export function readRole(data: unknown): Role | undefined {
  const found = fields(data);
  const { role } = found;
  if (role === "set-up" || role === "summary") {
    return { role };
  }
  const exercise = identifier(found.exercise);
  if (!exercise) {
    return undefined;
  }
  switch (role) {
    case "story":
    case "data":
    case "hint":
      return { role, exercise };
    case "question":
      return { role, exercise, name: identifier(found.name) };
    case "answer":
      return { role, exercise, part: readPart(found.part) };
    case "check":
      return { role, exercise, title: text(found.title) };
    case "practice":
      return {
        role,
        exercise,
        heading: text(found.heading),
        title: text(found.title),
        story: text(found.story),
        given: list(found.given, text),
        parts: list(found.parts, readPart),
      };
    default:
      return undefined;
  }
}

export function fields(data: unknown): Record<string, unknown> {
  return typeof data === "object" && data !== null ? { ...data } : {};
}

function readPart(data: unknown): Part {
  const found = fields(data);
  const name = identifier(found.name);
  return {
    name,
    kind: name && text(found.kind),
    question: text(found.question),
    form: text(found.form),
    menus: list(found.menus, (menu) => list(menu, readOption)),
    frame: list(found.frame, text),
  };
}

function readOption(data: unknown): Option {
  const found = fields(data);
  return { label: identifier(found.label), text: text(found.text) };
}

/** Names and labels are written into code, so they may hold nothing but word characters. */
function identifier(data: unknown): string {
  return /^\w{1,80}$/.test(text(data)) ? text(data) : "";
}

function text(data: unknown): string {
  return typeof data === "string" ? data : "";
}

function list<Item>(data: unknown, read: (item: unknown) => Item): Item[] {
  return Array.isArray(data) ? data.slice(0, MOST_ITEMS).map(read) : [];
}

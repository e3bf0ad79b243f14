// A page opened from a file cannot write one. So comments wait in the browser's storage, and
// "Save comments" downloads them for the next run. See batch/comments.py for their format.
{
  const sent = JSON.parse(document.querySelector("#comments").textContent);
  const sentAt = new Map(sent.comments.map((comment) => [comment.id, comment.time]));
  const comments = new Map();
  const author = document.querySelector("#author");
  const prompts = [...document.querySelectorAll(".prompt")];
  const STORAGE = `bayesbook comments ${location.pathname}`;
  const SIMILAR = 0.5;
  let isAtRisk = false;

  const copyOf = (id) => document.getElementById(id).content.firstElementChild.cloneNode(true);
  const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
  const written = () => [...comments.values()].filter((comment) => comment.text);
  const unsent = () => [...comments.values()].filter((c) => c.time > (sentAt.get(c.id) ?? (c.text ? 0 : Infinity)));
  const isOn = (prompt) => (c) => c.notebook === prompt.dataset.notebook && c.part === prompt.dataset.part;
  const studentsOf = (row) => JSON.parse(row.dataset.students);
  const wordsOf = (row) => row.querySelector(".words").textContent;

  function merge(versions) {
    for (const comment of versions) {
      if (comment.time > (comments.get(comment.id)?.time ?? -1)) comments.set(comment.id, comment);
    }
  }

  function recall() {
    try {
      const stored = JSON.parse(localStorage.getItem(STORAGE));
      merge(stored.comments);
      author.value ||= stored.author;
    } catch {} // Nothing is stored yet, or the browser forbids it.
  }

  function change(versions) {
    recall(); // Another tab may have written since.
    merge(versions.map((comment) => ({ ...comment, time: Math.max(Date.now(), (comment.time ?? 0) + 1) })));
    try {
      localStorage.setItem(STORAGE, JSON.stringify({ author: author.value, comments: [...comments.values()] }));
    } catch {
      isAtRisk = true;
    }
    show();
  }

  function show(advice = "Press Save comments, and give that file to the next run with --comments.") {
    const waiting = unsent().length;
    document.querySelector("#save").disabled = !comments.size;
    document.querySelector("#unsent").textContent = waiting
      ? `${counted(waiting, "change")} not yet on students’ pages. ${advice}`
      : written().length ? "Every comment is on the students’ pages." : "No comments yet.";
    for (const prompt of prompts) {
      const here = written().filter(isOn(prompt));
      prompt.querySelector(".tally").textContent = here.length ? `, ${counted(here.length, "comment")}` : "";
      if (prompt.querySelector(".composer")) showOn(prompt, here);
    }
  }

  function showOn(prompt, here) {
    for (const shown of prompt.querySelectorAll(".comment")) shown.remove();
    const byStudent = Object.groupBy(here, (comment) => comment.student);
    for (const row of prompt.querySelectorAll(".answer")) {
      const students = studentsOf(row);
      const own = students.flatMap((student) => byStudent[student] ?? []);
      for (const alike of Object.values(Object.groupBy(own, (c) => JSON.stringify([c.author, c.text])))) {
        row.firstElementChild.append(viewOf(alike, row, prompt));
      }
    }
    const texts = new Set([...here, ...written().reverse()].map((comment) => comment.text));
    const reuse = prompt.querySelector("select");
    reuse.replaceChildren(new Option("Reuse a comment…", ""), ...[...texts].map((text) => new Option(text.slice(0, 120), text)));
    reuse.hidden = !texts.size;
    showSelection(prompt);
  }

  function viewOf(alike, row, prompt) {
    const view = copyOf("comment");
    const { author: name, text, words } = alike[0];
    const some = alike.length < studentsOf(row).length ? `, to ${alike.map((c) => c.student).join(", ")}` : "";
    view.querySelector("bdi").textContent = `From ${name || "your TA"}${some}${words === wordsOf(row) ? "" : ", on earlier words"}`;
    view.querySelector(".quote").textContent = text;
    view.querySelector(".remove").onclick = () => change(alike.map((comment) => ({ ...comment, text: "" })));
    view.querySelector(".edit").onclick = () => {
      const form = prompt.querySelector(".composer");
      form.editing = alike;
      form.elements[0].value = text;
      form.elements[0].focus();
      showSelection(prompt);
    };
    return view;
  }

  const selected = (prompt) => [...prompt.querySelectorAll(".answer:not([hidden]):has(input:checked)")];

  function showSelection(prompt) {
    const form = prompt.querySelector(".composer");
    const count = selected(prompt).flatMap(studentsOf).length;
    const button = form.querySelector("button");
    button.textContent = form.editing ? "Change the comment" : `Comment on ${counted(count, "answer")}`;
    button.disabled = !count && !form.editing;
  }

  function areAlike(one, other) {
    const [a, b] = [one, other].map((row) => new Set(folded(wordsOf(row)).match(/[\p{L}\p{N}]+/gu)));
    const shared = [...a].filter((word) => b.has(word)).length;
    return shared / (a.size + b.size - shared) >= SIMILAR;
  }

  function addComment(prompt, text) {
    const { notebook, part } = prompt.dataset;
    const given = new Set(written().filter(isOn(prompt)).filter((c) => c.text === text).map((c) => c.student));
    return selected(prompt).flatMap((row) =>
      studentsOf(row).filter((student) => !given.has(student)).map((student) => {
        const id = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
        return { id, student, notebook, part, words: wordsOf(row), author: author.value.trim(), text };
      }));
  }

  function equip(prompt) {
    const rows = [...prompt.querySelectorAll(".answer")];
    const [finder, form] = [copyOf("finder"), copyOf("composer")];
    const [box, reuse] = form.elements;
    const select = (isWanted) => {
      form.editing = null;
      for (const row of rows) row.querySelector("input").checked = !row.hidden && isWanted(row);
      showSelection(prompt);
    };
    for (const row of rows) {
      const [words, label] = [row.querySelector(".words"), document.createElement("label")];
      words.replaceWith(label);
      label.append(Object.assign(document.createElement("input"), { type: "checkbox" }), words);
      label.onchange = () => {
        form.editing = null;
        showSelection(prompt);
      };
    }
    for (const heading of prompt.querySelectorAll(".nudge")) {
      const onclick = () => select((row) => row.dataset.nudge === heading.dataset.nudge);
      heading.append(Object.assign(document.createElement("button"), { textContent: "Select these", onclick }));
    }
    finder.querySelector(".filter").oninput = ({ target }) => {
      for (const row of rows) row.hidden = !holdsAll(folded(wordsOf(row)), target.value);
      showSelection(prompt);
    };
    finder.querySelector(".all").onclick = () => select(() => true);
    finder.querySelector(".none").onclick = () => select(() => false);
    finder.querySelector(".alike").onclick = () => {
      const models = selected(prompt);
      select((row) => models.some((model) => model === row || areAlike(model, row)));
    };
    reuse.onchange = () => { box.value = reuse.value; };
    form.onsubmit = (event) => {
      event.preventDefault();
      const text = box.value.trim();
      if (!text) return;
      change(form.editing?.map((comment) => ({ ...comment, text })) ?? addComment(prompt, text));
      form.reset();
      select(() => false);
    };
    prompt.querySelector(".told").after(finder);
    prompt.append(form);
    show();
  }

  document.querySelector("#save").onclick = () => {
    recall();
    const file = new Blob([JSON.stringify({ ...sent, comments: [...comments.values()] }, null, 1)], { type: "application/json" });
    const name = `comments-${new Date().toISOString().slice(0, 19).replace(/\D/g, "")}.json`;
    Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name }).click();
    isAtRisk = false;
    show(`Run the command again, adding --comments and the path of ${name}, which is with your downloads.`);
  };
  addEventListener("beforeunload", (event) => { if (isAtRisk) event.preventDefault(); });
  for (const prompt of prompts) prompt.addEventListener("toggle", () => equip(prompt), { once: true });

  merge(sent.comments);
  recall();
  document.querySelector("#desk").hidden = !prompts.length;
  show();
}

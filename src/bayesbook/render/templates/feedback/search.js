// Accents are dropped, so that "jose" finds José. Some letters have no form without theirs.
const PLAIN_LETTERS = { "ø": "o", "ł": "l", "đ": "d", "ß": "ss", "æ": "ae", "œ": "oe", "ı": "i", "’": "'" };
const folded = (text) =>
  text.toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "").replace(/./gu, (c) => PLAIN_LETTERS[c] ?? c);
const holdsAll = (text, wanted) => folded(wanted).split(/[\s,]+/).every((word) => text.includes(word));

{
  const search = document.querySelector("#grid input");
  const grids = [...document.querySelectorAll(".grid")].map((grid) => [grid, grid.open]);
  let names;
  search.hidden = false;
  search.addEventListener("input", () => {
    const wanted = search.value.trim();
    names ??= [...document.querySelectorAll(".students tr")].map((row) => [row, folded(row.cells[0].textContent)]);
    for (const [row, name] of names) row.hidden = !holdsAll(name, wanted);
    for (const totals of document.querySelectorAll(".totals")) totals.hidden = wanted !== "";
    for (const [grid, wasOpen] of grids) {
      const found = grid.querySelectorAll(".students tr:not([hidden])").length;
      grid.hidden = !found;
      grid.open = wasOpen || (wanted !== "" && found <= 10);
    }
    document.querySelector("#nobody").hidden = grids.some(([grid]) => !grid.hidden);
  });
}

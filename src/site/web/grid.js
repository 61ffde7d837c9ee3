// Tables of features against devices.

/** @typedef {{heading: string, head: () => Child, cells: () => Child[]}} Row `heading` names its run of rows. */

/**
 * Makes a table one stop for the Tab key, and moves within it by the arrow keys.
 * @param {HTMLTableElement} table
 */
function moveByArrows(table) {
  const stopIn = (/** @type {Element | undefined} */ cell) =>
    /** @type {HTMLElement | null | undefined} */ (cell?.querySelector("a, button"));
  stopIn(table.tBodies[0])?.setAttribute("tabindex", "0");
  table.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] }[event.key];
    const cell = /** @type {HTMLElement} */ (event.target).closest("td, th");
    if (!step || event.altKey || !(cell instanceof HTMLTableCellElement)) return;
    const rows = [...table.tBodies[0].rows].filter((row) => row.cells.length > 1);
    const from = rows.findIndex((row) => row === cell.parentElement);
    if (from < 0) return;
    event.preventDefault();
    for (let far = 1; ; far++) {
      const next = rows[from + far * step[0]]?.cells[cell.cellIndex + far * step[1]];
      if (!next || stopIn(next)) return stopIn(next)?.focus();
    }
  });
}

/**
 * @param {HTMLElement[]} headRows
 * @param {number} columns How many cells each row has.
 * @param {Row[]} rows
 */
function grid(headRows, columns, rows) {
  const body = el("tbody");
  const rowOf = (/** @type {Row} */ row, /** @type {number} */ place) => {
    const startsRun = row.heading !== "" && row.heading !== rows[place - 1]?.heading;
    const line = el("tr", {}, el("th", { scope: "row" }, row.head()), ...row.cells().map((cell) => el("td", {}, cell)));
    for (const stop of line.querySelectorAll("a, button")) stop.setAttribute("tabindex", "-1");
    const lines = document.createDocumentFragment();
    if (startsRun) {
      lines.append(el("tr", { class: "run" }, el("th", { colspan: columns + 1 }, el("span", {}, row.heading))));
    }
    lines.append(line);
    return lines;
  };
  const screenful = Math.max(20, Math.ceil((innerHeight - 300) / 28));
  const more = appendLazily(body, rows, rowOf, screenful, 1);
  new IntersectionObserver((entries) => entries[0].isIntersecting && more.click()).observe(more);
  const table = el("table", { class: "grid" }, el("thead", {}, ...headRows), body);
  moveByArrows(table);
  return el("div", { class: "scroller tall", style: `max-width:${400 + columns * 220}px` }, table, more);
}

/**
 * @param {State} state
 * @param {Feature} feature
 * @param {() => Child[]} cells
 * @returns {Row}
 */
function featureRow(state, feature, cells, heading = FAMILIES.get(feature.family) ?? "") {
  const gloss = heading === "Highlights" && el("span", { class: "gloss" }, HIGHLIGHTS.get(feature.name));
  return { heading, head: () => link(featureAddress(state, feature), gloss, codeName(feature.name)), cells };
}

/**
 * The features that pass the reader's filters, among those that some of the profiles have an answer for.
 * @param {State} state
 * @param {Answers[]} profiles
 */
function chosenFeatures(state, profiles) {
  const matches = wordMatcher(state.q ?? "");
  const seen = statusesSeen(profiles);
  const [wanted, listed, known] = [bitsOf(state.status ?? ""), bitsOf("claimed"), ~bitsOf("unknown")];
  return listedFeatures.filter(
    ({ place, family, name }) =>
      seen[place] & (wanted || (family === "extension" ? listed : known)) &&
      (!state.family || family === state.family) &&
      (!state.differences || differ(seen[place])) &&
      (!state.q || matches(`${name} ${HIGHLIGHTS.get(name) ?? ""}`)),
  );
}

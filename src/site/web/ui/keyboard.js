// A table is one stop for the Tab key, and the arrow keys move within it.

/** @param {ParentNode} parent */
const stopsIn = (parent) => /** @type {HTMLElement[]} */ ([...parent.querySelectorAll("a[href], button, input")]);

/**
 * Takes the links and buttons of a part of a table out of the Tab key's order.
 * @template {ParentNode} Part
 * @param {Part} part
 */
export function withoutTabStops(part) {
  for (const stop of stopsIn(part)) stop.tabIndex = -1;
  return part;
}

/** @param {Element} stop */
function middleOf(stop) {
  const { left, right } = (stop.closest("td, th") ?? stop).getBoundingClientRect();
  return (left + right) / 2;
}

/**
 * @param {HTMLTableElement} table
 * @param {HTMLElement} from
 * @param {number[]} step Rows down, and stops to the right.
 */
function neighbour(table, from, [down, across]) {
  const row = /** @type {HTMLTableRowElement} */ (from.closest("tr"));
  if (across) return stopsIn(row)[stopsIn(row).indexOf(from) + across];
  const distance = (/** @type {Element} */ stop) => Math.abs(middleOf(stop) - middleOf(from));
  for (let place = row.rowIndex + down; table.rows[place]; place += down) {
    const [nearest] = stopsIn(table.rows[place]).sort((a, b) => distance(a) - distance(b));
    if (nearest) return nearest;
  }
  return undefined;
}

/**
 * Scrolls no further than it takes to bring a stop out from under the headings, which stay in place.
 * @param {HTMLTableElement} table
 * @param {HTMLElement} stop
 */
function reveal(table, stop) {
  const rowHeading = /** @type {HTMLElement | null | undefined} */ (stop.closest("tr")?.querySelector("th[scope=row]"));
  const padding = `${(table.tHead?.offsetHeight ?? 0) + 4}px 4px 40px ${rowHeading?.offsetWidth ?? 0}px`;
  table.parentElement?.style.setProperty("scroll-padding", padding);
  stop.focus({ preventScroll: true });
  stop.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** @param {HTMLTableElement} table @param {HTMLElement} more The button that adds rows. */
export function moveByArrows(table, more) {
  let current = stopsIn(withoutTabStops(table).tBodies[0])[0] ?? stopsIn(table)[0];
  current?.setAttribute("tabindex", "0");
  table.addEventListener("focusin", ({ target }) => {
    current.tabIndex = -1;
    current = /** @type {HTMLElement} */ (target);
    current.tabIndex = 0;
  });
  table.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] }[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    const from = /** @type {HTMLElement} */ (event.target);
    if (step[0] > 0 && !more.hidden && !neighbour(table, from, step)) more.click();
    const next = neighbour(table, from, step);
    if (next) reveal(table, next);
  });
}

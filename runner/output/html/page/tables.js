// Tables that can be sorted and filtered.

const ROWS_AT_ONCE = 25;

/**
 * Cells with no figure go last in either direction.
 * @param {Toned} a @param {Toned} b @param {boolean} numeric @param {number} direction
 */
function compareCells(a, b, numeric, direction) {
  if (!numeric) return direction * collator.compare(textOf(a), textOf(b));
  const [x, y] = [a, b].map(
      (cell) => (typeof cell === "string" ? undefined : cell[2]) ?? parseFloat(textOf(cell)));
  return isNaN(x) || isNaN(y) ? Number(isNaN(x)) - Number(isNaN(y)) : direction * (x - y);
}
const collator = new Intl.Collator("en", {numeric: true});

/** @param {Header[]} headers @param {Toned[]} cells @param {(() => void) | undefined} open */
function tableRow(headers, cells, open) {
  const row = el("tr");
  cells.forEach((cell, column) => {
    const style = `${toneOf(cell)} ${headers[column].numeric ? "numeric" : ""}`;
    row.append(el("td", {class: style}, textOf(cell) || "-"));
  });
  if (!open) return row;
  row.onclick = open;
  row.onkeyup = (event) => event.key === "Enter" && open();
  return fill(row, {tabindex: 0, "data-case": ""}, []);
}

/** @param {Header[]} headers @param {(column: number, direction: number) => void} sort */
function headerRow(headers, sort) {
  const cells = headers.map(({text, numeric, style = ""}, column) => {
    const cell = el(
        "th", {class: `${style} ${numeric ? "numeric" : ""}`}, el("button", {}, breakable(text)));
    cell.onclick = () => {
      const rising = cell.getAttribute("aria-sort") !== "ascending";
      for (const other of cells) other.removeAttribute("aria-sort");
      cell.setAttribute("aria-sort", rising ? "ascending" : "descending");
      sort(column, rising ? 1 : -1);
    };
    return cell;
  });
  return el("tr", {}, ...cells);
}

/**
 * Only the rows in view are elements.
 * @param {Table} table @param {(row: number) => void} [open]
 */
function sortableTable({headers, rows}, open) {
  const order = rows.map((_, row) => row);
  const [body, more] = [el("tbody"), el("button")];
  const filter = el("input", {type: "search", placeholder: "filter", "aria-label": "filter"});
  let limit = ROWS_AT_ONCE;
  const draw = () => {
    const wanted = filter.value.toLowerCase();
    const found =
        order.filter((row) => rows[row].map(textOf).join(" ").toLowerCase().includes(wanted));
    const shown = found.slice(0, limit);
    body.replaceChildren(
        ...shown.map((row) => tableRow(headers, rows[row], open && (() => open(row)))));
    more.textContent = `${shown.length} of ${found.length}: show more`;
    more.hidden = shown.length === found.length;
  };
  const head = headerRow(headers, (column, direction) => {
    const {numeric} = headers[column];
    order.sort((a, b) => compareCells(rows[a][column], rows[b][column], numeric, direction));
    draw();
  });
  filter.oninput = draw;
  more.onclick = () => {
    limit += 8 * ROWS_AT_ONCE;
    draw();
  };
  draw();
  const controls = rows.length > ROWS_AT_ONCE && el("div", {class: "controls"}, filter, more);
  const table = el("table", {}, el("thead", {}, head), body);
  return el("div", {}, controls, el("div", {class: "scroll"}, table));
}

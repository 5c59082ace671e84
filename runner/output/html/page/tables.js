// Sortable tables, and the dialog with one case's figures, logs and assembly.

const ROWS_AT_ONCE = 50;

/**
 * Cells with no figure go last in either direction.
 * @param {string} a @param {string} b @param {boolean} numeric @param {number} direction
 */
function compareCells(a, b, numeric, direction) {
  if (!numeric) return direction * collator.compare(a, b);
  const [x, y] = [parseFloat(a), parseFloat(b)];
  return isNaN(x) || isNaN(y) ? Number(isNaN(x)) - Number(isNaN(y)) : direction * (x - y);
}
const collator = new Intl.Collator("en", {numeric: true});

/** @param {Header[]} headers @param {Toned[]} cells @param {(() => void) | undefined} open */
function tableRow(headers, cells, open) {
  const row = el("tr");
  cells.forEach((cell, column) => {
    const style = `${toneOf(cell)} ${headers[column].numeric ? "numeric" : ""}`;
    row.append(el("td", {class: style}, textOf(cell)));
  });
  if (!open) return row;
  row.onclick = open;
  row.onkeyup = (event) => event.key === "Enter" && open();
  return fill(row, {tabindex: 0, "data-case": ""}, []);
}

/** @param {Header[]} headers @param {(column: number, direction: number) => void} sort */
function headerRow(headers, sort) {
  const cells = headers.map(({text, numeric}, column) => {
    const cell = el("th", {class: numeric ? "numeric" : ""}, el("button", {}, text));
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
    order.sort(
        (a, b) =>
            compareCells(textOf(rows[a][column]), textOf(rows[b][column]), numeric, direction));
    draw();
  });
  filter.oninput = draw;
  more.onclick = () => {
    limit += 4 * ROWS_AT_ONCE;
    draw();
  };
  draw();
  const controls = rows.length > ROWS_AT_ONCE && el("div", {class: "controls"}, filter, more);
  return el("div", {class: "scroll"}, controls, el("table", {}, el("thead", {}, head), body));
}

/** @param {string} build @returns {Node[]} */
function listingsOf(build) {
  const listings = results.listings.filter((listing) => listing.key === build);
  if (listings.length === 0)
    return [aside(`Its log and assembly are not in this page; see ${build}.*`)];
  return listings.map(({kind, text, cut}) => {
    const end = cut ? `\n… the rest is in ${build}.*` : "";
    return disclosure(kind, () => el("pre", {}, (text || "(empty)") + end));
  });
}

/** @param {Case} item */
function showCase(item) {
  const defines = Object.entries(item.defines).map(([name, value]) => `${name}=${value}`);
  const notes = [
    ...(item.messages ?? [])
        .map((body) => ({label: item.status === "ok" ? "note" : item.status, body})),
    {label: "defines", body: defines.join(" ") || "-"},
    ...item.group.headers.map(
        ({text}, column) => ({label: text, body: textOf(item.cells[column])})),
  ];
  const dialog = document.querySelector("dialog");
  dialog?.replaceChildren(
      el("form", {method: "dialog"}, el("button", {}, "Close")),
      el("h2", {}, item.label),
      aside(item.group.title),
      noteList(notes),
      ...item.builds.flatMap(listingsOf),
  );
  dialog?.showModal();
}

/** @param {Group} group */
function caseCard(group) {
  const cases = group.searched || group.cases.length > MOST_LINES ? [...group.cases].sort(byMerit) :
                                                                    group.cases;
  const headers =
      ["variant", ...(group.timed ? ["rank"] : [])].map((text) => ({text, numeric: false}));
  const rows = cases.map((item) => {
    const doubted = ["unchecked", "wrong"].includes(item.standing);
    /** @type {Toned} */
    const rank = [doubted ? item.standing : item.rank ?? "", item.standing];
    /** @type {Toned[]} */
    const cells = isRight(item) ?
        item.cells :
        item.cells.map((cell) => (toneOf(cell) === "good" ? textOf(cell) : cell));
    return [item.label, ...(group.timed ? [rank] : []), ...cells];
  });
  const part = `This page holds ${cases.length} of the ${
      group.caseCount} cases; xrun report --all --format html holds all.`;
  return card(
      "cases",
      group.title,
      aside(
          "Click a heading to sort, and a case for its messages, log and assembly. A * marks the same code as the baseline's."),
      cases.length < group.caseCount && el("p", {class: "caution"}, part),
      sortableTable({headers: [...headers, ...group.headers], rows}, (row) => showCase(cases[row])),
      noteList(group.evidence),
  );
}

// The table of a group's cases, and the dialog with one case's figures, logs and assembly.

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
  const defines = settingTexts(Object.entries({...item.defines, ...item.computed}));
  const texts = [
    [item.status === "ok" ? "note" : item.status, item.message ?? ""],
    ...(item.warnings ?? []).map((warning) => ["warning", warning]),
    ["defines", defines.join(" ")],
    ...figureColumns(item.group).map(({text, cell}) => [text, textOf(cell(item))]),
    ...Object.entries(item.resources?.vendor ?? {}).map(([name, value]) => [name, String(value)]),
    ...(item.counters ? counterTexts(item.counters) : []),
  ];
  const dialog = document.querySelector("dialog");
  dialog?.replaceChildren(
      el("form", {method: "dialog"}, el("button", {}, "Close")),
      el("h2", {}, item.label),
      aside(item.group.title),
      noteList(texts.filter(([, body]) => body.trim()).map(([label, body]) => ({label, body}))),
      ...item.builds.flatMap(listingsOf),
  );
  dialog?.showModal();
}

/** @param {Group} group */
function caseCard(group) {
  const cases = inReadingOrder(group.cases);
  const names = nameColumns(cases);
  const style =
      headerStyle(names.map(({text}) => text), chartWidth() * 0.45) === "upright" ? "upright" : "";
  /** @type {Column[]} */
  const columns = names.map((column) => ({...column, style}));
  /** @type {string[]} */
  const alike = [];
  for (const column of figureColumns(group)) {
    const texts = distinct(cases.map((item) => textOf(column.cell(item)).trim()));
    if (texts.length > 1 || (texts[0] && (column.stays || cases.length === 1)))
      columns.push(column);
    else if (texts[0])
      alike.push(`${column.text} ${texts[0]}`);
  }
  const rows = cases.map((item) => columns.map(({cell}) => cell(item)));
  return card(
      "cases",
      group.title,
      aside("Click a heading to sort, and a case for its messages, log and assembly."),
      partNote(group),
      sortableTable({headers: columns, rows}, (row) => showCase(cases[row])),
      alike.length > 0 && aside(`The same in every line: ${alike.join(", ")}.`),
      noteList(group.evidence),
  );
}

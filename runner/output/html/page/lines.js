// What the charts with a line for each case share. They are tables, so each define has a column.

/** @param {Case[]} cases */
const sweptNames = (cases) => distinct(cases.flatMap((item) => [...item.swept.keys()]));

/**
 * The columns that tell the cases apart: the variant, and each swept define.
 * @param {Case[]} cases @returns {Column[]}
 */
function nameColumns(cases) {
  const names = sweptNames(cases);
  /** @type {Column[]} */
  const columns =
      names.map((name) => ({
                  text: name,
                  numeric: cases.every((item) => typeof (item.swept.get(name) ?? 0) === "number"),
                  cell: (item) => String(item.swept.get(name) ?? ""),
                }));
  const one = names.length > 0 && cases.every((item) => item.variant === cases[0].variant);
  return one ? columns :
               [{text: "variant", numeric: false, cell: (item) => item.variant}, ...columns];
}

/**
 * Names stay on one line if there is room, then break after underscores, and then stand upright.
 * @param {string[]} names @param {number} room in pixels
 */
function headerStyle(names, room) {
  /** @param {(name: string) => number} length */
  const fits = (length) => names.reduce((sum, name) => sum + length(name) * 7 + 14, 0) <= room;
  if (names.length === 1 || fits((name) => name.length)) return "whole";
  return fits((name) => extent(name.split("_").map((part) => part.length + 1))[1]) ? "" : "upright";
}

/**
 * Each line is a case, and `cellsOf` gives the cells after its name. Values that differ from the
 * first line's stand out.
 * @param {Case[]} cases @param {Element[]} headers @param {(item: Case) => Element[]} cellsOf
 */
function lineChart(cases, headers, cellsOf) {
  const columns = nameColumns(cases);
  const style =
      headerStyle(columns.map(({text}) => text), chartWidth() - 200 * headers.length - 150);
  const names = columns.map(({text}) => el("th", {class: `label ${style}`}, breakable(text)));
  const rows = cases.map((item, row) => {
    const cells = columns.map(({cell}) => {
      const text = textOf(cell(item));
      const same = row > 0 && columns.length > 2 && text === textOf(cell(cases[0]));
      return el("td", {class: same ? "label dim" : "label"}, text);
    });
    return el("tr", {}, ...cells, ...cellsOf(item));
  });
  const head = el("thead", {}, el("tr", {}, ...names, ...headers));
  return el(
      "div", {class: "scroll"}, el("table", {class: "lines"}, head, el("tbody", {}, ...rows)));
}

/** @param {string} title @param {Child} [detail] */
const panelHeader = (title, detail) => el(
    "th", {colspan: 2, class: "panel"}, title, " ", detail && el("span", {class: "faint"}, detail));

/**
 * A case's picture and its words. The picture's places across are from 0 to 100.
 * @param {Case} item @param {Child[]} parts @param {string} text
 */
function panelCells(item, parts, text) {
  const picture = el("td", {class: "picture-cell"}, shape("svg", {height: 24}, ...parts));
  const doubt = ["wrong", "unchecked"].includes(item.standing) ? item.standing : "";
  const words = el("td", {class: "words"}, doubt && text ? `${doubt} (${text})` : doubt || text);
  return [picture, words].map((cell) => linkToCase(cell, item));
}

/** @param {number} from @param {number} to */
const span = (from, to, style = "bar", height = 12) => shape("rect", {
  x: `${Math.min(from, to)}%`,
  y: 12 - height / 2,
  width: `${Math.abs(to - from)}%`,
  height,
  class: style,
});

/** @param {number} x */
const upright = (x, style = "rule", height = 24) => shape(
    "line", {x1: `${x}%`, x2: `${x}%`, y1: 12 - height / 2, y2: 12 + height / 2, class: style});

/** @param {Case} item @param {number} x */
const markAt = (item, x) => shape("svg", {x: `${x}%`, y: 12}, mark(item, 0, 0));

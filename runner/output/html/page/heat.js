// A heat map of any two swept defines.

const HEAT_OUTCOMES = new Map([
  ["wrong", ["✕ wrong", "bad"]],
  ["unchecked", ["○ unchecked", "caution"]],
  ["skipped", ["skipped", "faint"]],
  ["ok", ["no time", "faint"]],
]);

/**
 * Only a right case gets a colour: full for the best, and none for one that is `worst` behind.
 * @param {Cell | null} cell @param {Group} group @param {number} worst
 */
function heatCell(cell, group, worst) {
  if (!cell) return el("td", {class: "untried"}, group.tried ? "not tried" : "no case");
  const [index, standing, , loss] = cell;
  if (!isRight({standing})) {
    const [text, tone] = HEAT_OUTCOMES.get(standing) ?? ["✕ failed", "bad"];
    return linkToCell(el("td", {class: `hatched ${tone}`}, text), cell, group);
  }
  const best = index === group.cases[0].index;
  const text = best ? "best" :
      loss === null ? "no ratio" :
                      `${timesText(loss)}×${standing === "close" ? "?" : ""}`;
  const node = el("td", {class: best ? "heat top" : "heat"}, text);
  node.style.setProperty(
      "--heat", String(1 - Math.log(loss ?? (best ? 1 : worst)) / Math.log(worst)));
  return linkToCell(node, cell, group);
}

/**
 * Row by row. The page holds each two defines only one way round.
 * @param {Heat} heat @param {HeatAxis} across @param {HeatAxis} down
 */
function heatRows({axes, maps}, across, down) {
  const [x, y] = [axes.indexOf(across), axes.indexOf(down)];
  const cells =
      maps.find((map) => map.across === Math.min(x, y) && map.down === Math.max(x, y))?.cells;
  return cells &&
      down.labels.map(
          (_, row) => across.labels.map(
              (_, column) => cells
                  [x < y ? row * across.labels.length + column :
                           column * down.labels.length + row]));
}

/** @param {Group} group @param {HeatAxis} across @param {HeatAxis} down @param {(Cell | null)[][]} rows */
function heatTable(group, across, down, rows) {
  // The colours span at least 1.5×, so that noise does not look like a pattern.
  const worst = extent([1.5, ...rows.flat().map((cell) => cell?.[3] ?? 1)])[1];
  const head = el(
      "thead",
      {},
      el("tr", {}, el("th"),
         el("th", {colspan: across.labels.length, class: "faint"}, across.name)),
      el("tr", {}, el("th", {class: "faint"}, breakable(down.name)),
         ...across.labels.map((label) => el("th", {}, label))),
  );
  const body = rows.map(
      (cells, row) =>
          el("tr", {}, el("th", {}, down.labels[row]),
             ...cells.map((cell) => heatCell(cell, group, worst))));
  return el("div", {class: "scroll"}, el("table", {class: "map"}, head, el("tbody", {}, ...body)));
}

/** @param {Group} group */
function heatCard(group) {
  const {heat} = group;
  if (!heat) return null;
  const [across, acrossMenu] = menu("across", heat.axes, (axis) => axis.name);
  const [down, downMenu] =
      menu("down", heat.axes.filter((axis) => axis !== across), (axis) => axis.name);
  const rows = heatRows(heat, across, down);
  const whose =
      group.cases.some((item) => item.variant !== heat.variant) ? ` of ${heat.variant}` : "";
  return card(
      "heat",
      `Two defines${whose} together`,
      aside(
          "How far the best right case with each pair of values is behind the best of all.",
          !!rows?.flat().some((cell) => cell?.[1] === "close") && NOISE_HINT),
      el("div", {class: "controls"}, acrossMenu, downMenu),
      rows ? heatTable(group, across, down, rows) :
             caution(`This page has no room for these two defines; ${ALL_HINT}`),
  );
}

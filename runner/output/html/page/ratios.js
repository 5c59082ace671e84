// The main chart: each case's ratio to the baseline, in a panel for each device.

const MOST_LINES = 24;
const MOST_PANELS = 3;

/**
 * Every line of a small point; of a large one, the baselines and each device's best.
 * @param {Group[]} groups
 */
function linesToDraw(groups) {
  const cases = groups.flatMap((group) => group.cases);
  const lines = groupBy(cases, (item) => item.line);
  let chosen = [...lines.keys()].sort((a, b) => a - b);
  if (lines.size > MOST_LINES) {
    const share = Math.ceil(MOST_LINES / groups.length);
    const best = groups.flatMap((group) => [...group.cases].sort(byMerit).slice(0, share));
    const baselines = cases.filter((item) => item.baseline);
    chosen = [...new Set([...baselines, ...best].map((item) => item.line))];
  }
  return {
    lines: chosen.map((line) => lines.get(line) ?? []),
    total: Math.max(lines.size, ...groups.map((group) => group.caseCount))
  };
}

/** @param {Case} item */
function ratioText(item) {
  if (item.ratio === undefined) return "";
  const ratio =
      item.ratio >= 0.1 && item.ratio < 10 ? item.ratio.toFixed(2) : item.ratio.toPrecision(3);
  return `${item.ratio >= 1000 ? Math.round(item.ratio) : ratio}×`;
}

/** @param {Case} item @param {Scale} scale @param {number} y @param {number} right */
function ratioShape(item, scale, y, right) {
  if (item.ratio === undefined) {
    const why = item.status === "ok" ? "no ratio" : item.status;
    return caseShape(item, caption(right, y, why, "end", item.failed ? "bad" : "faint"));
  }
  const [origin, x] = [scale.at(1), scale.at(item.ratio)];
  const [low, high] = (item.interval ?? [item.ratio, item.ratio]).map(scale.at);
  const bar = {x: Math.min(origin, x), y: y - 6, width: Math.abs(x - origin), height: 12};
  const whisker = `M${low} ${y - 5}v10m0 -5H${high}m0 -5v10`;
  return caseShape(
      item,
      isRight(item) && shape("rect", {...bar, class: "bar"}),
      high - low > 8 && shape("path", {d: whisker, class: "stroke"}),
      mark(item, x, y),
      caption(right, y, ratioText(item), "end", isWinner(item) ? "strong" : ""),
  );
}

/** @param {Case[][]} lines @param {Group[]} groups @param {number} panels */
function ratioPanels(lines, groups, panels) {
  const top = groups.some((group) => group.ownParams) ? 44 : 28;
  const labels = lines.map((line) => line[0].label);
  const {svg, width, left, bottom, middle} = labelledRows(labels, top, "Ratios by device");
  // One range for all panels, so that equal lengths mean equal ratios.
  const values = lines.flat().flatMap((item) => [item.ratio ?? 1, ...(item.interval ?? [])]);
  const panelWidth = (width - left) / panels;
  groups.forEach((group, panel) => {
    const [from, to] = [left + panel * panelWidth + 16, left + (panel + 1) * panelWidth - 8];
    const scale = scaleOf([0.9, 1.1, ...values], from, to - 54, 48);
    addUprightGrid(svg, scale, top, bottom, "×");
    svg.append(
        shape("rect", {x: from - 16, y: top, width: 10, height: bottom - top, class: "gap"}),
        caption(from, 12, group.site, "start", "strong", to - from),
        caption(from, 29, group.ownParams, "start", "faint", to - from),
        shape("line", {x1: scale.at(1), x2: scale.at(1), y1: top, y2: bottom, class: "rule"}),
    );
    lines.forEach((line, row) => {
      const item = line.find((each) => each.group === group);
      if (item) svg.append(ratioShape(item, scale, middle(row), to));
    });
  });
  return svg;
}

/**
 * The same cases, with the ratios of their rates in place of those of their times.
 * @param {Case[]} line @returns {Case[]}
 */
const asRates = (line) =>
    line.map((item) => ({...item, ratio: item.rateRatio, interval: item.rateInterval}));

/** @param {Point} point */
function ratioCard(point) {
  const groups = point.groups.filter((group) => group.timed);
  if (groups.length === 0) return null;
  const {lines, total} = linesToDraw(groups);
  const panels = Math.ceil(groups.length / Math.ceil(groups.length / MOST_PANELS));
  const drawn = point.objective ? lines.map(asRates) : lines;
  const charts = [];
  for (let first = 0; first < groups.length; first += panels) {
    charts.push(ratioPanels(drawn, groups.slice(first, first + panels), panels));
  }
  const where = point.title ? `, at ${point.title}` : "";
  const part = lines.length < total ? ` The leading ${lines.length} of ${total} are drawn.` : "";
  const reading = point.objective ? "Right is a higher rate" : "Left is faster";
  return card(
      "ratios",
      `${point.objective ? `Rate (${point.objective})` : "Time"} against the baseline`,
      aside(`Each device against its own baseline${where}. ${
          reading}; whiskers show 99% intervals wider than the dot.${part}`),
      ...charts,
      markLegend(lines.flat()),
  );
}

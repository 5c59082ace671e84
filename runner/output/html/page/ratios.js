// The main chart: each case's gain over the baseline, in a panel for each device.

/**
 * A logarithmic scale with the baseline on it, so that twice and half are equally long.
 * @param {Case[]} cases
 */
function gainScale(cases) {
  const factors = cases.flatMap(({gain}) => (gain ? [gain.factor, ...(gain.interval ?? [])] : []));
  const [low, high] = extent([0.95, 1.05, ...factors]).map(Math.log);
  return (/** @type {number} */ factor) => 3 + (94 * (Math.log(factor) - low)) / (high - low);
}

/** @param {Case | undefined} item @param {(factor: number) => number} at */
function gainCells(item, at) {
  if (!item) return [el("td", {class: "picture-cell"}), el("td", {class: "words faint"}, "-")];
  if (!item.gain) {
    const why =
        item.standing === "untimed" && item.status !== "ok" ? item.status : rankedFigure(item);
    return panelCells(item, [upright(at(1))], why || "no ratio");
  }
  const x = at(item.gain.factor);
  const [low, high] = item.gain.interval?.map(at) ?? [x, x];
  const whisker = high - low > 3 ?
      [span(low, high, "dot", 1), upright(low, "stroke", 8), upright(high, "stroke", 8)] :
      [];
  const parts = [upright(at(1)), isRight(item) && span(at(1), x), ...whisker, markAt(item, x)];
  return panelCells(item, parts, gainText(item));
}

/** @param {Case[]} cases @param {number} groups */
function panelsAtOnce(cases, groups) {
  const room = chartWidth() - 120 - 26 * sweptNames(cases).length;
  const most = Math.min(Math.max(Math.floor(room / 220), 1), 3);
  return Math.ceil(groups / Math.ceil(groups / most));
}

/** @param {Problem} problem */
function ratioCard(problem) {
  const groups = problem.groups.filter((group) => group.timed);
  if (groups.every((group) => group.caseCount === 1)) return null;
  const best_cases =
      groups.flatMap((group) => leadingCases(group.cases, Math.ceil(10 / groups.length)));
  const lines = [...groupBy(best_cases, (item) => item.line).values()].map(([item]) => item);
  /** @param {Group} group @param {Case} like */
  const twin = (group, like) => group.cases.find((item) => item.line === like.line);
  const drawn = lines.flatMap((line) => groups.flatMap((group) => twin(group, line) ?? []));
  const at = gainScale(drawn);
  const [charts, step] = [/** @type {Child[]} */ ([]), panelsAtOnce(lines, groups.length)];
  for (let first = 0; first < groups.length; first += step) {
    const panels = groups.slice(first, first + step);
    const headers =
        panels.map((group) => panelHeader(groups.length > 1 ? group.site : "", group.ownParams));
    charts.push(lineChart(
        lines, headers, (line) => panels.flatMap((group) => gainCells(twin(group, line), at))));
  }
  const total = extent(groups.map((group) => group.caseCount))[1];
  const reading = [
    lines.length < total && `The best of ${total} cases, and the baseline.`,
    groups.length > 1 && "Each device has its own baseline.",
    "Further right is better, on a log scale. Whiskers are 99% intervals.",
    drawn.some((item) => gainText(item).endsWith("?")) && NOISE_HINT,
  ];
  const measures = distinct(groups.map(
      ({objective, unit}) => objective === "time" ? "Speed" :
          objective === "energy"                  ? "Energy" :
                                                    unit));
  return card(
      "ratios",
      `${measures.join(" and ")} against the baseline`,
      aside(...reading),
      ...charts,
      markLegend(drawn),
  );
}

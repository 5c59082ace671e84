// Curves of one device's results along a param or a define.

const MOST_CURVES = 8;

/**
 * @typedef {{item: Case, x: number, curve: string}} Stop
 * @typedef {{name: string, stops: Stop[]}} Sweep
 */

/**
 * Holds the other params where the group has them.
 * @param {Study} study @param {Group} group @param {string} name @returns {Sweep}
 */
function paramSweep(study, group, name) {
  /** @param {Group} other */
  const isAlong = (other) => other.site === group.site &&
      Object.entries(group.params).every(([key,
                                           value]) => key === name || other.params[key] === value);
  const groups = study.problems.flatMap((problem) => problem.groups).filter(isAlong);
  const stops = groups.flatMap(({params, cases}) => {
    const x = params[name];
    return typeof x === "number" ? cases.map((item) => ({item, x, curve: item.label})) : [];
  });
  return {name, stops};
}

/** @param {Group} group @param {string} name @returns {Sweep} */
function defineSweep(group, name) {
  const stops = group.cases.flatMap((item) => {
    const x = item.defines[name];
    const curve = `${item.label} `.replace(` ${name}=${x} `, " ").trim();
    return typeof x === "number" && curve !== item.label.trim() ? [{item, x, curve}] : [];
  });
  return {name, stops};
}

/**
 * Those along which some curve has two points.
 * @param {Study} study @param {Group} group
 */
function sweepsOf(study, group) {
  // With more defines, the curves would be a few of many. Effects and heat maps show those.
  const names = sweptNames(group.cases);
  const defines = names.length <= 2 && group.cases.length === group.caseCount ? names : [];
  return [
    ...Object.keys(group.params).map((name) => paramSweep(study, group, name)),
    ...defines.map((name) => defineSweep(group, name)),
  ].filter(({stops}) => new Set(stops.map((stop) => stop.curve)).size < stops.length);
}

/**
 * The line breaks at a case that is not right.
 * @param {(Stop & {y: number | undefined})[]} stops @param {Scale} across @param {Scale} up
 */
function curveShapes(stops, across, up) {
  let path = "";
  let pen = "M";
  const marks = [];
  for (const {item, x, y} of [...stops].sort((a, b) => a.x - b.x)) {
    const joins = y !== undefined && isRight(item);
    if (joins) path += `${pen}${across.at(x)} ${up.at(y)}`;
    pen = joins ? "L" : "M";
    if (y === undefined) continue;
    const dot = mark(item, across.at(x), up.at(y), stops.length > 40 ? 2 : 3.5);
    const node = linkToCase(shape("g", {}, dot), item);
    node.removeAttribute("class");  // the colour is the curve's
    marks.push(node);
  }
  return [shape("path", {d: path, class: "stroke"}), ...marks];
}

/**
 * What a curve can show. The objective is first.
 * @param {Group} group @returns {{name: string, read: (item: Case) => number | undefined}[]}
 */
function measuresOf({cases, objective, unit}) {
  const rates = distinct(cases.flatMap((item) => Object.keys(item.rates ?? {})));
  /** @type {[string, (item: Case) => number | undefined][]} */
  const measures = [
    ["time µs", (item) => item.time],
    [`× ${directionsOf(objective)[0]} than the baseline`, (item) => item.gain?.factor],
  ];
  for (const name of rates) measures.push([name, (item) => item.rates?.[name]]);
  if (cases.some((item) => item.energy)) measures.push(["mJ", (item) => item.energy]);
  measures.sort(([a], [b]) => Number(b === unit) - Number(a === unit));
  return measures.map(([name, read]) => ({name, read}));
}

/** @param {Stop} stop */
const stopMerit = ({item}) => (isRight(item) ? item.gain?.factor ?? 0 : -1);

/** @param {Study} study @param {Group} group */
function sweepCard(study, group) {
  const [sweep, sweepMenu] = menu("along", sweepsOf(study, group), (each) => each.name);
  if (!sweep) return null;
  const [measure, measureMenu] = menu("show", measuresOf(group), (each) => each.name);
  const stops = sweep.stops.map((stop) => ({...stop, y: measure.read(stop.item)}));
  const all = [...groupBy(stops.sort((a, b) => stopMerit(b) - stopMerit(a)), (stop) => stop.curve)];
  const curves = all.slice(0, MOST_CURVES).sort(([a], [b]) => a.localeCompare(b));
  const drawn = curves.flatMap(([, own]) => own);
  const points = drawn.flatMap(({x, y}) => (y === undefined ? [] : [{x, y}]));
  const controls = el("div", {class: "controls"}, sweepMenu, measureMenu);
  if (points.length === 0)
    return group.timed && card("sweep", "Sweep", controls, aside("No case has this figure."));
  const {svg, x, y} = plane(points, sweep.name, measure.name, chartWidth());
  const legend = el("div", {class: "legend"});
  curves.forEach(([name, own], index) => {
    const [node, entry] =
        [fill(shape("g"), {}, curveShapes(own, x, y)), el("span", {}, `━ ${name}`)];
    node.style.color = entry.style.color = `var(--s${index})`;
    // Later curves are dashed, so that one hides no other.
    node.querySelector("path")?.setAttribute(
        "stroke-dasharray", index ? `${20 - 2 * index} 5` : "none");
    svg.append(node);
    legend.append(entry);
  });
  return card(
      "sweep",
      `Along ${sweep.name}`,
      all.length > curves.length &&
          aside(`The ${curves.length} of ${all.length} curves that gain most.`),
      controls,
      svg,
      legend,
      markLegend(drawn.map((stop) => stop.item).filter((item) => !isRight(item))),
  );
}

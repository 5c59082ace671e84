// One group's samples, and its cases' errors and registers against their times.

/**
 * Each sample's distance from the case's median, in percent.
 * @param {Case} item
 */
const deviations = (item) => item.samples.map((sample) => (sample / (item.time ?? 1) - 1) * 100);

/** @param {number[]} sorted @param {number} share */
const quantile = (sorted, share) => sorted[Math.round(share * (sorted.length - 1))];

/** @param {Case} item @param {number} reach the deviation at each end */
function samplesCells(item, reach) {
  const values = deviations(item);
  /** @param {number} value */
  const at = (value) => 50 + 49 * Math.min(value / reach, 1);
  const box = span(at(quantile(values, 0.25)), at(quantile(values, 0.75)), "bar", 18);
  const strokes = values.filter((value) => Math.abs(value) <= reach)
                      .map((value) => upright(at(value), "stroke thin", 12));
  const ends =
      extent(values).map((value) => `${value < 0 ? "" : "+"}${value.toFixed(reach < 5 ? 1 : 0)}%`);
  return panelCells(item, [upright(50), box, ...strokes], ends.join(" to "));
}

/**
 * About each case's own median: a GPU's spread would vanish on an axis of times.
 * @param {Group} group
 */
function samplesCard(group) {
  const cases = leadingCases(group.cases.filter((item) => item.samples.length > 0 && item.time));
  if (cases.length === 0) return null;
  const quartiles =
      cases.map(deviations).flatMap((each) => [-quantile(each, 0.25), quantile(each, 0.75)]);
  const reach = Math.min(Math.ceil(Math.max(3 * extent(quartiles)[1], 1)), 100);
  return card(
      "samples",
      "How steady the times were",
      aside(`Each case's samples, up to ${
          reach}% either side of its median. The box holds the middle half, and the figures are the extremes.`),
      lineChart(cases, [panelHeader("")], (item) => samplesCells(item, reach)),
  );
}

/**
 * Left out unless the figure tells some cases apart.
 * @param {Group} group @param {"error" | "registers"} field @param {number} width
 */
function scatterCard(group, field, width) {
  const points = group.cases.flatMap((item) => {
    const [x, y] = [field === "error" ? item.errors?.rel : item.resources?.registers, item.time];
    return x === undefined || y === undefined ? [] : [{item, x, y}];
  });
  const telling =
      points.filter(({item}) => points.length <= MOST_WHOLE || item.standing !== "wrong");
  if (distinct(telling.map((point) => point.x)).length < 2) return null;
  // Errors lie decades apart, and a log scale has no zero: exact cases get a place of their own.
  const least = extent(points.map((point) => point.x || Infinity))[0];
  const exact = field === "error" && points.some((point) => point.x === 0);
  const zero = exact ? 10 ** (Math.floor(Math.log10(least)) - 1) : undefined;
  const moved = points.map((point) => ({...point, x: point.x || (zero ?? 0)}));
  const axis = field === "error" ? "largest relative error" : field;
  const {svg, x, y} = plane(moved, axis, "time µs", width, {zero});
  const spots = moved.map((point) => ({item: point.item, x: x.at(point.x), y: y.at(point.y)}));
  addDots(svg, spots);
  addNames(svg, spots, width);
  const legend = markLegend(points.map((point) => point.item));
  return card(field, `Time against ${field}`, svg, legend, partNote(group));
}

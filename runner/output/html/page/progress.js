// The progress of a search: the best so far, over the cases tried.

/** @param {Group} group */
function progressCard(group) {
  const {progress, caseCount, cases, objective} = group;
  if (progress.length === 0 || caseCount < 2) return null;
  const steps = progress.map(({index, gain}) => ({x: index + 1, y: gain}));
  // Of a larger search the page holds only the better cases, whose dots would flatter it.
  const dots =
      (cases.length < caseCount ? [] : cases)
          .flatMap((item) => (item.gain ? [{item, x: item.index + 1, y: item.gain.factor}] : []));
  const end = {x: caseCount, y: last(steps).y};
  const {svg, x, y} = plane(
      [{x: 0, y: 1}, ...steps, end, ...dots], "cases tried",
      `× ${directionsOf(objective)[0]} than the baseline`, chartWidth());
  const corners = steps.map(
      (step, place) => `${place ? "H" : "M"}${x.at(step.x)}${place ? "V" : " "}${y.at(step.y)}`);
  svg.append(shape("path", {d: `${corners.join("")}H${x.at(end.x)}`, class: "stroke line"}));
  addDots(svg, dots.map((dot) => ({item: dot.item, x: x.at(dot.x), y: y.at(dot.y)})));
  const found = `The best was case ${cases[0].index + 1} of ${group.tried}.`;
  return card(
      "progress",
      "Progress of the search",
      aside(`The line is the best right case so far. ${found}`),
      svg,
      markLegend(dots.map((dot) => dot.item)),
  );
}

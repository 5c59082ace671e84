// How near the cases come to the device's measured limits: a roofline, or shares of one limit.

/**
 * Why right cases pass a limit.
 * @param {Group} group @param {Limits} limits
 */
function limitNotes(group, {highestShare, disturbed}) {
  const right = group.cases.filter(isRight);
  const overMemory = right.some((item) => (item.bandwidthShare ?? 0) > highestShare);
  const overFlops = right.some((item) => (item.flopsShare ?? 0) > highestShare);
  return [
    overMemory &&
        "A case passes the memory limit. A cache served some of its data, or the spec's metrics count more bytes than it moves.",
    right.some((item) => item.matrixUnits) &&
        "A case uses the matrix units. The compute limit was measured without them, so it may pass that limit, and gets no share of it.",
    overFlops &&
        "A case passes the compute limit. The spec's metrics may count more flops than it does, or it may use a narrower type or a library's matrix instructions.",
    disturbed &&
        "Other programs used the device while its limits were measured, so they may be too low.",
  ].map((text) => text && caution(text));
}

/**
 * Flops for each byte across, and GFLOP/s up.
 * @param {Group} group @returns {Spot[]}
 */
const roofSpots = (group) => group.cases.flatMap((item) => {
  const [bytes, flops] = [item.rates?.["GB/s"], item.rates?.["GFLOP/s"]];
  return bytes && flops ? [{item, x: flops / bytes, y: flops}] : [];
});

/**
 * @param {Spot[]} spots @param {number} bandwidth
 * @param {{type: string, peak: number}[]} roofs @param {number} width
 */
function roofline(spots, bandwidth, roofs, width) {
  const [least, greatest] =
      extent([...spots.map((spot) => spot.x), ...roofs.map(({peak}) => peak / bandwidth)]);
  const [from, to] = [least / 4, greatest * 4];
  const corners =
      roofs.flatMap(({peak}) => [{x: from, y: from * bandwidth}, {x: to, y: peak * 1.5}]);
  const {svg, x, y} =
      plane([...spots, ...corners], "flops for each byte", "GFLOP/s", width, {log: true});
  const [startX, startY] = [x.at(from), y.at(from * bandwidth)];
  for (const {type, peak} of roofs) {
    const d = `M${startX} ${startY}L${x.at(peak / bandwidth)} ${y.at(peak)}H${x.at(to)}`;
    svg.append(
        shape("path", {d, class: "stroke line"}),
        caption(x.at(to), y.at(peak) - 11, `${type}: ${figure(peak)} GFLOP/s`, "end", "line"));
  }
  const ridge = extent(roofs.map(({peak}) => peak))[0];
  const [endX, endY] = [x.at(ridge / bandwidth), y.at(ridge)];
  const turn = (Math.atan2(endY - startY, endX - startX) * 180) / Math.PI;
  const slope = caption(0, -11, `memory: ${figure(bandwidth)} GB/s`, "start", "line");
  const transform = `translate(${startX} ${startY}) rotate(${turn})`;
  svg.append(fill(slope, {transform}, []));
  const placed = spots.map((spot) => ({item: spot.item, x: x.at(spot.x), y: y.at(spot.y)}));
  addDots(svg, placed);
  addNames(svg, placed, width);
  return svg;
}

/** @param {Group} group @param {Limits} limits */
function rooflineParts(group, limits) {
  const spots = roofSpots(group);
  const types = distinct(spots.map(({item}) => item.flopsType ?? "f32"));
  const roofs = types.flatMap((type) => (limits[type] ? [{type, peak: limits[type] ?? 0}] : []));
  if (!limits.bandwidth || roofs.length === 0) return null;
  return [
    aside(
        "The line is the most that this device was measured to do. Under its slope, memory limits a case; under its flat part, arithmetic does."),
    roofline(spots, limits.bandwidth, roofs, chartWidth()),
    markLegend(spots.map((spot) => spot.item)),
    partNote(group),
  ];
}

/** @param {Group} group @param {Limits} limits */
function shareParts(group, limits) {
  const field = group.cases.some((item) => item.bandwidthShare !== undefined) ? "bandwidthShare" :
                                                                                "flopsShare";
  const cases = leadingCases(group.cases.filter((item) => item[field] !== undefined), 5);
  if (cases.length === 0) return null;
  const full = extent([1, ...cases.map((item) => item[field] ?? 0)])[1] / 97;
  const peaks = distinct(cases.map((item) => item.flopsType ?? "f32"))
                    .map((type) => `${figure(limits[type] ?? 0)} GFLOP/s in ${type}`);
  const limit = field === "bandwidthShare" ? `memory limit, ${figure(limits.bandwidth ?? 0)} GB/s` :
                                             `compute limit, ${listed(peaks)}`;
  const chart = lineChart(cases, [panelHeader("")], (item) => {
    const share = item[field] ?? 0;
    const parts =
        [upright(1 / full), isRight(item) && span(0, share / full), markAt(item, share / full)];
    return panelCells(item, parts, percent(share) + (item.baseline ? ", baseline" : ""));
  });
  return [aside(`The upright line is this device's measured ${limit}.`), chart];
}

/**
 * A roofline needs both bytes and flops in the metrics.
 * @param {Group} group
 */
function limitsCard(group) {
  const {limits} = group;
  if (!limits) return null;
  const roof = rooflineParts(group, limits);
  const parts = roof ?? shareParts(group, limits);
  const title = roof ? "Roofline" : "Share of the device's limit";
  const children = [...(parts ?? []), ...limitNotes(group, limits)];
  return children.some(Boolean) && card("limits", title, ...children);
}

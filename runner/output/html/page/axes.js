// What the charts share: scales, axes and the marks of cases.

/** @typedef {{at: (value: number) => number, ticks: number[], log: boolean}} Scale */

/** @param {number} value */
function figure(value) {
  const size = Math.abs(value);
  if (size !== 0 && (size < 1e-3 || size >= 1e7))
    return Number(value.toPrecision(2)).toExponential();
  return String(size >= 1000 ? Math.round(value) : Number(value.toPrecision(4)));
}

/** @param {number[]} values */
const extent = (values) =>
    [values.reduce((a, b) => Math.min(a, b)),
     values.reduce((a, b) => Math.max(a, b)),
];

/** @param {number} low @param {number} high @param {number} most */
function evenTicks(low, high, most) {
  const unit = 10 ** Math.floor(Math.log10((high - low) / most));
  const step = unit * ([1, 2, 5].find((size) => (high - low) / (size * unit) <= most) ?? 10);
  const first = Math.ceil(low / step);
  return Array.from({length: Math.floor(high / step) - first + 1}, (_, i) => (first + i) * step);
}

/** @param {number} low @param {number} high @param {number} most */
function logTicks(low, high, most) {
  const first = Math.floor(Math.log10(low));
  const powers = Array.from({length: Math.log10(high) - first + 1}, (_, i) => first + i);
  const step = Math.ceil(Math.log10(high / low) / most);
  /** @param {number[]} ticks */
  const inside = (ticks) => ticks.filter((tick) => tick >= low && tick <= high);
  const fine = inside(powers.flatMap((power) => [1, 2, 5].map((digit) => digit * 10 ** power)));
  if (fine.length <= most + 1) return fine;
  return inside(powers.filter((power) => power % step === 0).map((power) => 10 ** power));
}

/**
 * Logarithmic where the values are positive and far apart.
 * @param {number[]} values @param {number} from @param {number} to @param {number} spacing
 * @returns {Scale}
 */
function scaleOf(values, from, to, spacing) {
  const [least, greatest] = extent(values);
  const log = least > 0 && greatest / least > 5;
  /** @param {number} value */
  const bend = (value) => (log ? Math.log(value) : value);
  const room =
      Math.max((bend(greatest) - bend(least)) * 0.05, log ? 0 : Math.abs(least) * 0.01) || 1;
  const [low, high] = [bend(least) - room, bend(greatest) + room];
  const most = Math.max(Math.abs(to - from) / spacing, 2);
  return {
    at: (value) => from + ((bend(value) - low) / (high - low)) * (to - from),
    ticks: log ? logTicks(Math.exp(low), Math.exp(high), most) : evenTicks(low, high, most),
    log,
  };
}

/** @param {number} width @param {number} height @param {string} label */
const canvas = (width, height, label) =>
    shape("svg", {viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label});

/**
 * Cut in the middle to about `room` pixels, with the whole text as its tooltip.
 * @param {number} x @param {number} y @param {string} text @param {string} anchor
 */
function caption(x, y, text, anchor, style = "", room = Infinity) {
  const half = Math.floor(room / 14);
  const cut = text.length > 2 * half + 1;
  return shape(
      "text",
      {x, y, "text-anchor": anchor, class: style},
      cut ? `${text.slice(0, half)}…${text.slice(-half)}` : text,
      cut && shape("title", {}, text),
  );
}

/** @param {Element} svg @param {Scale} scale @param {number} top @param {number} bottom */
function addUprightGrid(svg, scale, top, bottom, unit = "") {
  for (const tick of scale.ticks) {
    const x = scale.at(tick);
    svg.append(
        shape("line", {x1: x, x2: x, y1: top, y2: bottom, class: "grid"}),
        caption(x, bottom + 12, figure(tick) + unit, "middle", "faint"),
    );
  }
}

/**
 * Two axes that hold the points.
 * @param {{x: number, y: number}[]} points @param {string} across @param {string} up
 * @param {number} width @param {number} [zero] where a log scale across shows 0
 */
function plane(points, across, up, width, zero) {
  const [left, top, bottom] = [58, 26, 270];
  const svg = canvas(width, bottom + 42, `${up} against ${across}`);
  const places = [...new Set(points.map((point) => point.x))];
  const x = scaleOf(places, left, width - 24, 80);
  const y = scaleOf(points.map((point) => point.y), bottom, top, 44);
  const spots = places.map(x.at).sort((a, b) => a - b);
  const apart = spots.every((spot, i) => i === 0 || spot - spots[i - 1] > 56);
  if (apart && places.every(Number.isInteger)) x.ticks = places;
  if (zero !== undefined) {
    x.ticks = x.ticks.filter((tick) => tick > zero * 9 && x.at(tick) > x.at(zero) + 40);
    svg.append(caption(x.at(zero), bottom + 12, "0", "middle", "faint"));
  }
  addUprightGrid(svg, x, top, bottom);
  for (const tick of y.ticks) {
    svg.append(
        shape("line", {x1: left, x2: width - 24, y1: y.at(tick), y2: y.at(tick), class: "grid"}),
        caption(left - 8, y.at(tick), figure(tick), "end", "faint"),
    );
  }
  svg.append(
      caption(0, 9, up + (y.log ? " (log scale)" : ""), "start", "faint"),
      caption(width / 2, bottom + 32, across + (x.log ? " (log scale)" : ""), "middle", "faint"),
  );
  return {svg, x, y};
}

/**
 * Gives a node its case's standing, tooltip and click.
 * @param {Case} item @param {Child[]} parts
 */
function caseShape(item, ...parts) {
  const time = item.time === undefined ? item.status : `${figure(item.time)} µs, ${item.standing}`;
  const title = shape("title", {}, `${item.label}: ${time}`);
  const node = shape("g", {class: item.standing, "data-case": item.line}, title, ...parts);
  node.onclick = () => showCase(item);
  return node;
}

/**
 * The form tells wrong and unchecked cases, so that colour need not.
 * @param {Case} item @param {number} x @param {number} y
 */
function mark(item, x, y, r = 4) {
  if (item.standing !== "wrong") {
    return shape("circle", {cx: x, cy: y, r, class: isRight(item) ? "dot" : "stroke"});
  }
  return shape("path", {d: `M${x - 4} ${y - 4}l8 8m0 -8l-8 8`, class: "stroke wrong"});
}

/** @param {Case[]} cases */
function markLegend(cases) {
  const top = (cases.some((item) => item.group.unit) ? "best" : "fastest") +
      (cases.some((item) => item.group.searched) ? " of those tried" : "");
  const meanings = [
    ["best", `● ${top}`],
    ["tie", `● tied for ${top}`],
    ["close", "● no clear winner among these"],
    ["unchecked", "○ unchecked"],
    ["wrong", "✕ wrong values"],
  ].filter(([standing]) => cases.some((item) => item.standing === standing));
  const entries = meanings.map(([standing, text]) => el("span", {class: standing}, text));
  return el("div", {class: "legend"}, ...entries);
}

/** @param {string[]} labels */
const labelWidth = (labels) =>
    Math.min(extent(labels.map((label) => label.length))[1] * 7 + 24, 300);

/**
 * Striped rows with their labels.
 * @param {string[]} labels @param {number} top @param {string} title
 */
function labelledRows(labels, top, title) {
  const [width, step, left] = [1000, 26, labelWidth(labels)];
  const bottom = top + labels.length * step;
  const svg = canvas(width, bottom + 26, title);
  /** @param {number} row */
  const middle = (row) => top + (row + 0.5) * step;
  labels.forEach((label, row) => {
    const stripe = {x: 0, y: top + row * step, width, height: step, class: "stripe"};
    if (row % 2 === 0) svg.append(shape("rect", stripe));
    svg.append(caption(8, middle(row), label, "start", "", left - 10));
  });
  return {svg, width, left, bottom, middle};
}

// What the charts share: their width, scales and axes.

/** @typedef {{at: (value: number) => number, ticks: number[], log: boolean}} Scale */

/** @param {number} tick */
function tickText(tick) {
  const short = Number(tick.toPrecision(7));
  return tick !== 0 && Math.abs(tick) < 1e-3 || Math.abs(tick) >= 1e7 ?
      Number(tick.toPrecision(3)).toExponential() :
      String(short);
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
function scaleOf(values, from, to, spacing, alwaysLog = false) {
  const [least, greatest] = extent(values);
  const log = least > 0 && (alwaysLog || greatest / least > 5);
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

/** The room in a card, in pixels. Charts are drawn for it, so their text keeps its size. */
function chartWidth() {
  const main = document.querySelector("main");
  if (!main) return 1000;
  return Math.max(main.clientWidth - 2 * parseFloat(getComputedStyle(main).paddingLeft) - 42, 280);
}

/** @param {number} width @param {number} height @param {string} label */
const canvas = (width, height, label) =>
    shape("svg", {viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label});

/** @param {number} x @param {number} y @param {string} text @param {string} anchor */
const caption = (x, y, text, anchor, style = "") =>
    shape("text", {x, y, "text-anchor": anchor, class: style}, text);

/**
 * Two axes that hold the points.
 * @param {{x: number, y: number}[]} points @param {string} across @param {string} up
 * @param {number} width
 * @param {{zero?: number, log?: boolean}} options `zero` is where a log scale across shows 0
 */
function plane(points, across, up, width, {zero, log} = {}) {
  const [left, top, bottom] = [58, 26, 270];
  const svg = canvas(width, bottom + 42, `${up} against ${across}`);
  const places = [...new Set(points.map((point) => point.x))];
  const x = scaleOf(places, left, width - 24, 80, log);
  const y = scaleOf(points.map((point) => point.y), bottom, top, 44, log);
  const spots = places.map(x.at).sort((a, b) => a - b);
  const apart = spots.every((spot, i) => i === 0 || spot - spots[i - 1] > 56);
  if (apart && places.every(Number.isInteger)) x.ticks = places;
  if (zero !== undefined) {
    x.ticks = x.ticks.filter((tick) => tick > zero * 9 && x.at(tick) > x.at(zero) + 40);
    svg.append(caption(x.at(zero), bottom + 12, "0", "middle", "faint"));
  }
  for (const tick of x.ticks) {
    svg.append(
        shape("line", {x1: x.at(tick), x2: x.at(tick), y1: top, y2: bottom, class: "grid"}),
        caption(x.at(tick), bottom + 12, tickText(tick), "middle", "faint"),
    );
  }
  for (const tick of y.ticks) {
    svg.append(
        shape("line", {x1: left, x2: width - 24, y1: y.at(tick), y2: y.at(tick), class: "grid"}),
        caption(left - 8, y.at(tick), tickText(tick), "end", "faint"),
    );
  }
  svg.append(
      caption(0, 9, up + (y.log ? " (log scale)" : ""), "start", "faint"),
      caption(width / 2, bottom + 32, across + (x.log ? " (log scale)" : ""), "middle", "faint"),
  );
  return {svg, x, y};
}

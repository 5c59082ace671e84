// How the page spells figures, gains and lists.

/**
 * Three digits, or all the whole ones.
 * @param {number} value
 */
function figure(value) {
  const size = Math.abs(value);
  if (size === 0) return "0";
  if (size < 1e-3 || size >= 1e7) return Number(value.toPrecision(2)).toExponential();
  return size >= 100 ? value.toFixed(0) : value.toPrecision(3);
}

/** @param {number} share */
function percent(share) {
  if (share > 0 && share < 0.001) return "<0.1%";
  return `${(share * 100).toFixed(share > 0 && share < 0.095 ? 1 : 0)}%`;
}

/** @param {number} time in µs */
function timeText(time) {
  if (time >= 1e6) return `${figure(time / 1e6)} s`;
  return time >= 1e3 ? `${figure(time / 1e3)} ms` : `${figure(time)} µs`;
}

/** @param {number} count @param {string} noun */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string[]} items */
function listed(items, most = 4) {
  const shown = items.length > most ?
      [...items.slice(0, most - 1), `${items.length - most + 1} more`] :
      items;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${last(shown)}`;
}

/**
 * The words for better and for worse.
 * @param {string} objective
 */
function directionsOf(objective) {
  if (objective === "time") return ["faster", "slower"];
  return objective === "energy" ? ["less energy", "more energy"] : ["higher rate", "lower rate"];
}

/** @param {number} factor */
function timesText(factor) {
  const size = Math.max(factor, 1 / factor);
  return size.toFixed(size < 2 ? 2 : size < 9.95 ? 1 : 0);
}

/**
 * "4.1× faster" for 4.1, and "2.0× slower" for 0.5.
 * @param {number} factor @param {string} objective
 */
const factorText = (factor, objective) =>
    `${timesText(factor)}× ${directionsOf(objective)[factor >= 1 ? 0 : 1]}`;

/** @param {Case} item @param {Gain | undefined} gain */
function gainText(item, gain = item.gain, objective = item.group.objective) {
  if (item.baseline) return "baseline";
  if (!gain) return "";
  if (gain.verdict === "same") return item.sameCode ? "same code" : "same";
  const text = factorText(gain.factor, objective);
  if (gain.verdict !== "unclear") return text;
  if (item.sameCode) return "same code";
  return item.stoppedEarly ? `about ${text}` :
      timesText(gain.factor) === "1.00" ? "same?" :
                                          `${text}?`;
}

/** @param {[number, number]} interval of a gain @param {string} objective */
function intervalText([low, high], objective) {
  const [better, worse] = directionsOf(objective);
  if (low >= 1) return `${figure(low)}–${figure(high)}× ${better}`;
  if (high < 1) return `${figure(1 / high)}–${figure(1 / low)}× ${worse}`;
  return `${figure(1 / low)}× ${worse} to ${figure(high)}× ${better}`;
}

/**
 * How the best of some cases stands to the best of all.
 * @param {Cell} cell @param {Group} group
 */
function lossText([index, standing, , loss], group) {
  if (index === group.cases[0].index && isRight({standing})) return "best";
  if (standing === "tie") return "tie";
  if (loss === null) return "no ratio";
  return factorText(1 / Math.max(loss, 1.0001), group.objective) +
      (standing === "close" ? "?" : "");
}

/**
 * The figure that the case's group is ranked by, with its unit.
 * @param {Case} item
 */
function rankedFigure(item) {
  const {unit, objective} = item.group;
  if (!unit) return item.time === undefined ? "" : timeText(item.time);
  const value = objective === "energy" ? item.energy : item.rates?.[unit];
  return value === undefined ? "" : `${figure(value)} ${unit}`;
}

/**
 * The share of the limit that the case is nearest to.
 * @param {Case} item
 */
function shareText({bandwidthShare, flopsShare, flopsType}) {
  if (flopsShare !== undefined && flopsShare > (bandwidthShare ?? 0))
    return `${percent(flopsShare)} of the ${flopsType ?? "f32"} compute limit`;
  return bandwidthShare === undefined ? "" : `${percent(bandwidthShare)} of the memory limit`;
}

/** @param {Iterable<[string, unknown]>} settings */
const settingTexts = (settings) => [...settings].map(([name, value]) => `${name}=${value}`);

const NOISE_HINT = "A ? marks a difference that may be noise.";
const ALL_HINT = "xrun report --all --format html holds all.";

/**
 * For a chart of single cases, where the page does not hold them all.
 * @param {Group} group
 */
const partNote = ({cases, caseCount}) =>
    cases.length < caseCount &&
    caution(
        `This page holds ${cases.length} of the ${caseCount} cases, mostly the best; ${ALL_HINT}`);

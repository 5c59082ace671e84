// The columns of a table of cases. An empty cell is a figure that is unknown.

/** @typedef {Header & {cell: (item: Case) => Toned, stays?: true}} Column */

/**
 * Sorts by the number, whatever its text.
 * @param {string} text @param {(item: Case) => number | undefined} read
 * @param {(value: number) => string} spell @returns {Column}
 */
function numberColumn(text, read, spell = figure) {
  /** @param {Case} item @returns {Toned} */
  const cell = (item) => {
    const value = read(item);
    return value === undefined ? "" : [spell(value), "", value];
  };
  return {text, numeric: true, cell};
}

/** @param {string} text @param {"gain" | "timeGain"} field @param {string} objective @returns {Column} */
function gainColumn(text, field, objective) {
  /** @param {Case} item @returns {Toned} */
  const cell = (item) => {
    const gain = item[field];
    const good = field === "gain" && gain?.verdict === "faster" && isRight(item);
    return gain ? [gainText(item, gain, objective), good ? "good" : "", gain.factor] : "";
  };
  return {text, numeric: true, cell, stays: true};
}

/** @param {Case} item @returns {Toned} */
function checkCell({status, standing, failed, reference}) {
  if (failed) return [status === "ok" ? "ok (unexpected)" : status, "bad"];
  if (status === "skipped" || status === "compiled") return [status, "faint"];
  if (status !== "ok") return [`${status} (expected)`, "caution"];
  if (standing === "unchecked") return ["unchecked", "caution"];
  return reference ? "reference" : "ok";
}

/** @param {Case} item @returns {Toned} */
function rankCell(item) {
  const doubted = ["unchecked", "wrong"].includes(item.standing);
  const text = doubted ? item.standing : item.rank ?? (item.stoppedEarly ? "stopped early" : "");
  return [text || " ", doubted || item.rank ? item.standing : "faint"];
}

/** @param {Group} group @returns {Column[]} */
function speedColumns({cases, objective, unit}) {
  const shortest = extent(cases.map((item) => item.time ?? 1000))[0];
  const decimals = shortest < 10 ? 2 : shortest < 1000 ? 1 : 0;
  const time = numberColumn("time µs", (item) => item.time, (value) => value.toFixed(decimals));
  const figures = [
    ...["GB/s", "GFLOP/s", "Mitems/s"].map(
        (name) => numberColumn(name, (item) => item.rates?.[name])),
    numberColumn("of memory limit", (item) => item.bandwidthShare, percent),
    numberColumn("of compute limit", (item) => item.flopsShare, percent),
    numberColumn("mJ", (item) => item.energy),
  ];
  const ranked = figures.find(({text}) => text === unit) ?? time;
  /** @param {Case} item @returns {Toned} */
  const interval = ({gain}) =>
      gain?.interval ? [intervalText(gain.interval, objective), "faint", gain.interval[0]] : "";
  return [
    {text: "rank", numeric: false, cell: rankCell, stays: true},
    {...ranked, stays: true},
    gainColumn("against baseline", "gain", objective),
    {text: "99% interval", numeric: true, cell: interval, stays: true},
    {text: "check", numeric: false, cell: checkCell},
    ...(unit ? [time, gainColumn("time against baseline", "timeGain", "time")] : []),
    ...figures.filter((column) => column !== ranked),
    numberColumn("energy ±", (item) => item.energySpread, percent),
    numberColumn("watts", (item) => item.power),
  ];
}

/** @param {Case} item @returns {Toned} */
function spillsCell({resources: {spills, spill_bytes: bytes} = {}}) {
  if (bytes) return [`${bytes} B`, "", bytes];
  return spills ? ["yes", "", 1] : spills === false || bytes === 0 ? "0" : "";
}

/** @param {Group} group @returns {Column[]} */
function costColumns(group) {
  /** @param {number} bytes */
  const inBytes = (bytes) => (bytes ? `${bytes} B` : "0");
  const amd = group.cases.some((item) => item.resources?.vendor?.vgpr_count !== undefined);
  /** @param {Case} item */
  const limit = (item) => item.resources?.occupancy_limit?.replace("_", " ") ?? "";
  return [
    numberColumn(amd ? "VGPRs" : "registers", (item) => item.resources?.registers, String),
    numberColumn("stack", (item) => item.resources?.stack_bytes, inBytes),
    {text: "spills", numeric: true, cell: spillsCell},
    numberColumn("shared", (item) => item.resources?.shared_bytes, inBytes),
    ...(group.timed ? [] : [numberColumn("code", (item) => item.resources?.code_bytes, inBytes)]),
    numberColumn("occupancy", (item) => item.resources?.occupancy, percent),
    {text: "occupancy limited by", numeric: false, cell: limit},
    numberColumn("max abs error", (item) => item.errors?.abs),
    numberColumn("max rel error", (item) => item.errors?.rel),
    numberColumn("max ulp error", (item) => item.errors?.ulp),
  ];
}

/**
 * All but those that name a case. One that `stays` is kept even if it says the same of every case.
 * @param {Group} group @returns {Column[]}
 */
const figureColumns = (group) =>
    [...(group.timed ? speedColumns(group) : [{text: "status", numeric: false, cell: checkCell}]),
     ...costColumns(group),
];

// The page's data. Each line is a record, and belongs to the last record of the kind above it.

/**
 * @typedef {string | [string, string, number?]} Toned A text, with its tone and what it sorts by.
 * @typedef {{label: Toned, body: string}} Note
 * @typedef {{text: string, numeric: boolean, style?: string}} Header
 * @typedef {{headers: Header[], rows: Toned[][]}} Table
 * @typedef {Record<string, string | number | boolean>} Settings
 *
 * @typedef {{factor: number, verdict?: string, interval?: [number, number]}} Gain
 *   Over the baseline: above 1 is better.
 * @typedef {{registers?: number, stack_bytes?: number, spills?: boolean, spill_bytes?: number,
 *   shared_bytes?: number, code_bytes?: number, occupancy?: number, occupancy_limit?: string,
 *   vendor?: Record<string, number>}} Resources
 * @typedef {Record<string, number> & {stalls?: Record<string, number>, report?: string}} Counters
 * @typedef {{index: number, line: number, label: string, variant: string, defines: Settings,
 *   computed?: Settings, swept: Map<string, string | number | boolean>, status: string,
 *   standing: string, rank?: string, baseline?: true, reference?: true, failed?: true,
 *   sameCode?: true, stoppedEarly?: true, weakCheck?: true, notSanitized?: true,
 *   time?: number, gain?: Gain, timeGain?: Gain,
 *   rates?: Record<string, number>, bandwidthShare?: number, flopsShare?: number,
 *   flopsType?: "f32" | "f64", matrixUnits?: true, energy?: number, power?: number,
 *   energySpread?: number, counters?: Counters, resources?: Resources,
 *   errors?: {abs?: number, rel?: number, ulp?: number}, message?: string, warnings?: string[],
 *   samples: number[], builds: string[], group: Group}} Case
 *   `index` is its place in the order of running, and `line` is shared by its twins on other
 *   devices. `gain` follows the objective. `rates` are by their units.
 *
 * @typedef {[index: number, outcome: string, cases: number, loss: number | null]} Cell
 *   The best of some cases. A loss of 1.2 is 20% behind the best of the group.
 * @typedef {{name: string, loss: number, matters: boolean,
 *   values: {text: string, cell: Cell}[]}} Effect
 * @typedef {{name: string, labels: string[]}} HeatAxis
 * @typedef {{variant: string, axes: HeatAxis[],
 *   maps: {across: number, down: number, cells: (Cell | null)[]}[]}} Heat
 * @typedef {{bandwidth: number | null, f32: number | null, f64: number | null, disturbed: boolean,
 *   highestShare: number}} Limits In GB/s and GFLOP/s.
 * @typedef {{site: string, title: string, timed: boolean, params: Settings, ownParams: string,
 *   objective: string, unit: string | null, tried: string | null, caseCount: number,
 *   frontCount: number, limits: Limits | null, effects: Effect[], neverWorked: string,
 *   heat: Heat | null, progress: {index: number, gain: number}[], evidence: Note[],
 *   cases: Case[]}} Group
 *   Its cases have the right ones first, and the best of those first.
 *
 * @typedef {{title: string, summary: string, winners: Note[], notes: Note[],
 *   compiled: {vendor: string, table: Table}[], groups: Group[]}} Problem
 * @typedef {{name: string, question: string | null, spec: string, problemCount: number,
 *   notes: Note[], remarks: Note[], claims: Table, requirements: Table, problems: Problem[]}} Study
 * @typedef {{key: string, kind: string, text: string, cut: boolean}} Listing
 * @typedef {{runs: Table, notes: Note[], studies: Study[], listings: Listing[]}} Results
 */

/** @template T @param {T[]} items */
const last = (items) => items[items.length - 1];

/** @param {Case} record @param {Group} group @returns {Case} */
function readCase(record, group) {
  const defines = record.defines ?? {};
  const swept = Object.entries(defines).filter(([name]) => record.label.includes(` ${name}=`));
  return {...record, defines, swept: new Map(swept), group};
}

/** @param {string} text @returns {Results} */
function readResults(text) {
  const [[, head], ...records] = text.trim().split("\n").map((line) => JSON.parse(line));
  /** @type {Results} */
  const results = {...head, studies: [], listings: []};
  for (const [kind, record] of records) {
    const study = last(results.studies);
    if (kind === "listing") results.listings.push(record);
    if (kind === "study") results.studies.push({...record, problems: []});
    if (kind === "problem") study.problems.push({...record, groups: []});
    if (kind === "group") last(study.problems).groups.push({...record, cases: []});
    if (kind === "case") {
      const group = last(last(study.problems).groups);
      group.cases.push(readCase(record, group));
    }
  }
  return results;
}

const results = readResults(document.getElementById("records")?.textContent ?? "");

/** @param {{standing: string}} item */
const isWinner = (item) => ["best", "tie"].includes(item.standing);

/** @param {{standing: string}} item */
const isInFront = (item) => isWinner(item) || item.standing === "close";

/** @param {{standing: string}} item */
const isRight = (item) => isInFront(item) || ["behind", "alone"].includes(item.standing);

/** @param {Group} group */
const baselineOf = (group) => group.cases.find((item) => item.baseline);

const MOST_WHOLE = 24;

/**
 * A few variants keep the spec's order. In a sweep, the best comes first.
 * @param {Case[]} cases of one group
 */
function inReadingOrder(cases) {
  const ranked = cases.length > MOST_WHOLE || cases.some((item) => item.swept.size > 0);
  return ranked ? cases : [...cases].sort((a, b) => a.index - b.index);
}

/**
 * What a chart with a line for each case has room for: all, or the first few and the baseline.
 * @param {Case[]} cases of one group
 */
function leadingCases(cases, count = 10) {
  if (cases.length <= MOST_WHOLE) return inReadingOrder(cases);
  return cases.filter((item, place) => place < count || item.baseline);
}

/** @template T, K @param {T[]} items @param {(item: T) => K} keyOf */
function groupBy(items, keyOf) {
  /** @type {Map<K, T[]>} */
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push(item);
  }
  return groups;
}

/** @template T @param {T[]} items */
const distinct = (items) => [...new Set(items)];

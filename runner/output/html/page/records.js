// The page's data. Each line is a record, and belongs to the last record of the kind above it.

/**
 * @typedef {string | [string, string]} Toned A text, or a text and its tone.
 * @typedef {{label: Toned, body: string}} Note
 * @typedef {{text: string, numeric: boolean}} Header
 * @typedef {{headers: Header[], rows: Toned[][]}} Table
 * @typedef {Record<string, string | number | boolean>} Settings
 * @typedef {{line: number, label: string, variant: string, defines: Settings, status: string,
 *   standing: string, baseline?: true, failed?: true, time?: number, ratio?: number,
 *   interval?: [number, number], registers?: number, error?: number, messages?: string[],
 *   rank?: string, rate?: number, rateRatio?: number, rateInterval?: [number, number],
 *   samples: number[], builds: string[], cells: Toned[], group: Group}} Case
 * @typedef {{site: string, title: string, timed: boolean, params: Settings, ownParams: string,
 *   unit: string | null, searched: boolean,
 *   caseCount: number, headers: Header[], evidence: Note[], cases: Case[]}} Group
 * @typedef {{title: string, objective: string | null, summary: string, winners: Note[], notes: Note[],
 *   compiled: {vendor: string, table: Table}[], groups: Group[]}} Point
 * @typedef {{name: string, question: string | null, spec: string, pointCount: number,
 *   notes: Note[], claims: Table, requirements: Table, points: Point[]}} Study
 * @typedef {{key: string, kind: string, text: string, cut: boolean}} Listing
 * @typedef {{runs: Table, notes: Note[], studies: Study[], listings: Listing[]}} Results
 */

/** @template T @param {T[]} items */
const last = (items) => items[items.length - 1];

/** @param {string} text @returns {Results} */
function readResults(text) {
  const [[, head], ...records] = text.trim().split("\n").map((line) => JSON.parse(line));
  /** @type {Results} */
  const results = {...head, studies: [], listings: []};
  for (const [kind, record] of records) {
    const study = last(results.studies);
    if (kind === "listing") results.listings.push(record);
    if (kind === "study") results.studies.push({...record, points: []});
    if (kind === "point") study.points.push({...record, groups: []});
    if (kind === "group") last(study.points).groups.push({...record, cases: []});
    if (kind === "case") {
      const group = last(last(study.points).groups);
      group.cases.push({...record, group});
    }
  }
  return results;
}

const results = readResults(document.getElementById("records")?.textContent ?? "");

/** @param {Case} item */
const isWinner = (item) => ["best", "tie"].includes(item.standing);

/** @param {Case} item */
const isRight = (item) => isWinner(item) || ["close", "behind", "alone"].includes(item.standing);

/**
 * Right cases first, and the best of them first.
 * @param {Case} a @param {Case} b
 */
function byMerit(a, b) {
  /** @param {Case} item */
  const cost = (item) => item.group.unit ? -(item.rateRatio ?? item.rate ?? 0) :
                                           item.ratio ?? item.time ?? Number.MAX_VALUE;
  return Number(isRight(b)) - Number(isRight(a)) ||
      Number(b.rank === "best") - Number(a.rank === "best") || cost(a) - cost(b);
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

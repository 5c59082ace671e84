// What the profiler counted.

/** @param {number} count */
function countText(count) {
  const [size, word] = count >= 1e9 ? [1e9, " billion"] :
      count >= 1e6                  ? [1e6, " million"] :
                                      [1, ""];
  return size === 1 ? count.toFixed(0) : figure(count / size) + word;
}

/** @param {number} bytes */
function bytesText(bytes) {
  const power = Math.min(Math.floor(Math.log10(Math.max(bytes, 1)) / 3), 3);
  return `${figure(bytes / 1000 ** power)} ${["B", "kB", "MB", "GB"][power]}`;
}

/** @type {[string, string, (value: number) => string][]} */
const COUNTERS = [
  ["memory_throughput", "memory, share of its peak", percent],
  ["l2_throughput", "L2 cache, share of its peak", percent],
  ["l1_throughput", "L1 and shared memory, share of their peak", percent],
  ["compute_throughput", "busiest compute unit, share of its peak", percent],
  ["matrix_throughput", "matrix units, share of their peak", percent],
  ["bytes_read", "read from memory", bytesText],
  ["bytes_written", "written to memory", bytesText],
  ["l2_hit_rate", "L2 hit rate", percent],
  ["l1_hit_rate", "L1 hit rate", percent],
  ["achieved_occupancy", "achieved occupancy", percent],
  ["local_bytes", "stack loads and stores", bytesText],
  ["shared_passes", "shared memory passes", countText],
  ["bank_conflicts", "bank conflicts", countText],
  ["global_sectors", "32-byte sectors touched", countText],
  ["wasted_sectors", "sectors that coalescing would save", countText],
  ["instructions", "warp instructions", countText],
];

/**
 * Every counter's name, with its figure or an empty text.
 * @param {Counters} counters @returns {[string, string][]}
 */
function counterTexts(counters) {
  const stalls = Object.entries(counters.stalls ?? {}).sort(([, a], [, b]) => b - a);
  /** @type {[string, string][]} */
  const texts =
      COUNTERS.map(([key, name, spell]) => [name, key in counters ? spell(counters[key]) : ""]);
  return [
    ...texts,
    ["why warps waited", stalls.map(([name, share]) => `${name} ${percent(share)}`).join(", ")],
    ["profiler's report", counters.report ?? ""],
  ];
}

/** @param {Group} group */
function countersCard(group) {
  const profiled = group.cases.filter((item) => item.counters);
  const cases = profiled.filter((item, place) => place < 3 || item.baseline);
  if (cases.length === 0) return null;
  const columns = cases.map((item) => counterTexts(item.counters ?? {}));
  const heads = cases.map((item) => {
    const role = [item.rank, !isRight(item) && item.standing, gainText(item)].filter(Boolean);
    return linkToCase(el("th", {}, caseName(item), role.join(", ")), item);
  });
  const rows = columns[0].flatMap(([name], row) => {
    const texts = columns.map((column) => column[row][1]);
    return texts.some(Boolean) ?
        [el("tr", {}, ...[name, ...texts].map((text) => el("td", {}, text || "-")))] :
        [];
  });
  const more =
      profiled.length > cases.length ? " Click any other case in the table for its own." : "";
  const table =
      el("table", {}, el("thead", {}, el("tr", {}, el("th"), ...heads)), el("tbody", {}, ...rows));
  return card(
      "counters", "Counters", aside(`For one launch under the profiler.${more}`),
      el("div", {class: "scroll"}, table));
}

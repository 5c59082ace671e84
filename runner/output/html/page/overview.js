// Several experiments as one grid: a line for each, and a column for each device.

const MOST_PROBLEMS = 4;

/** @param {Study} study @param {Problem} [problem] */
function linkTo(study, problem) {
  const address = new URLSearchParams({experiment: study.name});
  if (problem) address.set("params", problemLabel(problem));
  const theme = choices().get("theme");
  if (theme) address.set("theme", theme);
  return `#${address}`;
}

/**
 * How the claims came out on one device, over all problems.
 * @param {Study} study @param {string} site
 */
function claimMarks({claims, requirements}, site) {
  const marks = [claims, requirements].flatMap(({headers, rows}) => {
    const column = headers.findIndex(
        ({text}, place) => place > 0 && [site, `${site}, cases tried`].includes(text));
    return column < 0 ? [] : rows.filter((row) => textOf(row[column]) !== "-").map((row) => {
      const tone = toneOf(row[column]);
      const sign = textOf(row[column]) === "holds" ? "✓" :
          /refuted/.test(textOf(row[column]))      ? "✕" :
                                                     "?";
      return el("span", {class: tone, title: `${textOf(row[0])}: ${textOf(row[column])}`}, sign);
    });
  });
  return marks.length > 0 && el("div", {class: "marks"}, ...marks);
}

/** @param {Group} group that was only compiled */
function compiledParts({cases, caseCount}) {
  const failed = cases.some((item) => item.failed);
  const registers = cases.flatMap((item) => item.resources?.registers ?? []);
  const whole = cases.length === caseCount;
  return [
    el("div", {class: failed ? "bad" : ""},
       counted(caseCount, "case") + (failed ? ", some failed" : "")),
    whole && registers.length > 0 &&
        el("small", {}, `${distinct(extent(registers)).join(" to ")} registers`),
    cases.some((item) => item.resources?.spills) && el("small", {class: "caution"}, "some spill"),
  ];
}

/** @param {Group} group */
function outcomeParts(group) {
  const {headline, tone, detail, winner} = outcomeOf(group);
  const rivals = winner && group.frontCount > 1 &&
      el("span", {class: "faint"}, `or ${counted(group.frontCount - 1, "other")}`);
  const result =
      el("span", {class: winner || tone ? `result strong ${tone}` : "result faint"}, headline);
  return [
    el("div", {class: "outcome", title: `${headline}: ${detail}`}, result,
       winner && caseName(winner), rivals),
    group.tried && el("small", {}, group.tried),
    ...doubtsOf(group),
  ];
}

/**
 * A line for each of the first problems, and one for the claims.
 * @param {Study} study @param {string[]} sites
 */
function studyLines(study, sites) {
  const problems = study.problems.slice(0, MOST_PROBLEMS);
  const settings = study.problems.map((problem) => problem.title.split(" "));
  const lines = problems.map((problem, place) => {
    const own = settings[place].filter((text) => !settings.every((other) => other.includes(text)));
    const cells = sites.map((site) => {
      const group = problem.groups.find((each) => each.site === site);
      return el(
          "td", {},
          ...(!group          ? ["-"] :
                  group.timed ? outcomeParts(group) :
                                compiledParts(group)));
    });
    return [
      el("td", {}, el("a", {href: linkTo(study, problem), class: "faint"}, own.join(" "))), ...cells
    ];
  });
  const more = study.problemCount - problems.length;
  if (more > 0)
    lines.push([
      el("td", {class: "faint", colspan: sites.length + 1}, `and ${counted(more, "more problem")}`)
    ]);
  const marks = sites.map((site) => claimMarks(study, site));
  if (marks.some(Boolean))
    lines.push([el("td", {class: "faint"}, "claims"), ...marks.map((each) => el("td", {}, each))]);
  const link = el("a", {href: linkTo(study)}, study.question ?? study.name);
  const title =
      el("th", {rowspan: lines.length || 1}, link, study.question && el("small", {}, study.name));
  const [first = [], ...rest] = lines;
  return el(
      "tbody", {}, el("tr", {}, title, ...first), ...rest.map((cells) => el("tr", {}, ...cells)));
}

/**
 * Each failure and warning once, with the experiments that have it.
 * @returns {Note[]}
 */
function sharedNotes() {
  const all = results.studies.flatMap((study) => {
    const cases =
        study.problems.flatMap((problem) => problem.groups).flatMap((group) => group.cases);
    /** @type {Note[]} */
    const warnings = distinct(cases.flatMap((item) => item.warnings ?? []))
                         .map((body) => ({label: ["warning", "caution"], body}));
    const failures = study.remarks.filter(({label}) => toneOf(label) === "bad");
    const notes = [
      ...failures, ...study.notes, ...study.problems.flatMap((problem) => problem.notes),
      ...warnings
    ];
    return notes.filter(({label}) => ["bad", "caution"].includes(toneOf(label)))
        .map((note) => ({note, name: study.name}));
  });
  const notes = [...groupBy(all, ({note}) => noteKey(note)).values()].map((same) => {
    const [{note}] = same;
    return {
      label: note.label,
      body: `${listed(distinct(same.map(({name}) => name)))}: ${note.body}`
    };
  });
  return notes.sort(
      (a, b) => Number(toneOf(b.label) === "bad") - Number(toneOf(a.label) === "bad"));
}

/** @returns {Child[]} */
function overview() {
  const {studies} = results;
  const groups = studies.flatMap((study) => study.problems.flatMap((problem) => problem.groups));
  const timed = groups.filter((group) => group.timed);
  const sites = distinct((timed.length > 0 ? timed : groups).map((group) => group.site));
  const head = el("tr", {}, ...["experiment", "", ...sites].map((text) => el("th", {}, text)));
  const table =
      el("table", {}, el("thead", {}, head), ...studies.map((study) => studyLines(study, sites)));
  const key = [
    timed.length > 0 && "The best right case, against each device's own baseline.",
    timed.length === 0 && "Compiled, not run. Each vendor counts registers in its own way.",
    table.querySelector(".marks") && "Claims: ✓ holds, ✕ refuted, ? unknown.",
  ];
  const notes = sharedNotes();
  return [
    el("h1", {}, counted(studies.length, "experiment")),
    el("section", {id: "overview"}, aside(...key), el("div", {class: "scroll"}, table)),
    notes.length > 0 && card("warnings", "Failures and warnings", noteList(notes)),
  ];
}

// Puts the page together from the choices in its address.

/** @param {Study} study @param {Problem} problem */
function findingsCard(study, problem) {
  const notes = [...study.notes, ...problem.notes, ...study.remarks];
  return problem.winners.length + notes.length > 0 &&
      card("findings", "Findings", noteList(problem.winners),
           problem.summary && el("p", {class: "strong"}, problem.summary), noteList(notes));
}

/** @param {Study} study */
function testCards(study) {
  return Object.entries({Claims: study.claims, Requirements: study.requirements})
      .filter(([, table]) => table.rows.length > 0)
      .map(([title,
             table]) => card(title.toLowerCase(), `${title} by device`, sortableTable(table)));
}

/** @param {Problem} problem */
function compiledCard(problem) {
  const tables =
      problem.compiled.flatMap(({vendor, table}) => [el("h3", {}, vendor), sortableTable(table)]);
  const warning = "Each vendor counts in its own way, so figures compare only within one table.";
  return tables.length > 0 && card("compiled", "Compiled, not run", aside(warning), ...tables);
}

/**
 * Side by side if there are both, and there is room.
 * @param {((width: number) => Child)[]} makers of two cards
 */
function pairOf(...makers) {
  const width = chartWidth();
  const halves = width >= 800 ? makers.map((make) => make((width - 58) / 2)) : [null];
  return halves.every(Boolean) ? [el("div", {class: "pair"}, ...halves)] :
                                 makers.map((make) => make(width));
}

/** @param {Study} study @param {Problem} problem */
function deviceCards(study, problem) {
  const groups = [...problem.groups].sort((a, b) => Number(b.timed) - Number(a.timed));
  const [group, deviceMenu] = menu("device", groups, (each) => each.site);
  return [
    el("div", {class: "controls"}, deviceMenu),
    effectsCard(group),
    heatCard(group),
    limitsCard(group),
    progressCard(group),
    sweepCard(study, group),
    caseCard(group),
    countersCard(group),
    samplesCard(group),
    ...pairOf(
        (width) => scatterCard(group, "error", width),
        (width) => scatterCard(group, "registers", width)),
  ];
}

/** @param {Problem} problem */
function problemLabel(problem) {
  const [{ownParams}] = problem.groups;
  return [problem.title, ownParams].filter(Boolean).join(" ");
}

/** @param {Study} study @returns {Child[]} */
function studyView(study) {
  const heading = [study.question && aside(study.name), el("h1", {}, study.question ?? study.name)];
  const [problem, problemMenu] = menu("params", study.problems, problemLabel);
  if (!problem) return [...heading, aside("There are no results.")];
  const part = `This page holds ${study.problems.length} of the ${study.problemCount} problems`;
  const timed = problem.groups.some((group) => group.timed);
  const compiled = problem.groups.length > 1 && compiledCard(problem);
  return [
    ...heading,
    study.problems.length < study.problemCount && caution(`${part}; ${ALL_HINT}`),
    el("div", {class: "controls"}, problemMenu),
    answerCard(problem),
    timed ? ratioCard(problem) : compiled,
    findingsCard(study, problem),
    ...testCards(study),
    ...deviceCards(study, problem),
    timed && compiled,
    el("section", {}, disclosure("The spec", () => el("pre", {}, study.spec))),
  ];
}

/** @param {Study | undefined} current @param {boolean} dark */
function navigation(current, dark) {
  const links = results.studies.map(
      (study) =>
          el("a", {href: linkTo(study), ...(study === current && {"aria-current": "page"})},
             study.name),
  );
  const home = el("a", {href: "#", ...(!current && {"aria-current": "page"})}, "Overview");
  const theme = el("button", {}, dark ? "Light" : "Dark");
  theme.onclick = () => choose("theme", dark ? "light" : "dark");
  return [el("b", {}, "xrun"), ...(links.length > 1 ? [home, ...links] : []), theme];
}

const darkScreen = matchMedia("(prefers-color-scheme: dark)");
let drawnWidth = 0;

function render() {
  const {studies} = results;
  const study = studies.length === 1 ?
      studies[0] :
      studies.find(({name}) => name === choices().get("experiment"));
  const dark = (choices().get("theme") ?? (darkScreen.matches ? "dark" : "light")) === "dark";
  const title = study ? `${study.name} · xrun` : "xrun";
  // "only" leaves the named cards under the heading and its warnings, for a picture.
  const only = choices().get("only")?.split(",");
  document.body.classList.toggle("picture", Boolean(only));
  document.body.classList.toggle("single", studies.length === 1);
  drawnWidth = chartWidth();
  const main = fill(el("main"), {}, [
    noteList(results.notes),
    ...(study ? studyView(study) : overview()),
    card("runs", "Runs", sortableTable(results.runs)),
  ]);
  for (const section of main.querySelectorAll("section"))
    section.hidden = only?.includes(section.id) === false;
  document.documentElement.classList.toggle("dark", dark);
  document.querySelector("nav")?.replaceChildren(...navigation(study, dark));
  document.querySelector("main")?.replaceWith(main);
  if (document.title !== title) scrollTo(0, 0);
  document.title = title;
}

addEventListener("DOMContentLoaded", render);
addEventListener("hashchange", render);
addEventListener("resize", () => Math.abs(chartWidth() - drawnWidth) > 80 && render());
darkScreen.addEventListener("change", render);

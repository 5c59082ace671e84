// The first thing on the page: what won on each device, and by how much.

/**
 * @typedef {{headline: string, tone: string, detail: string, winner?: Case}} Outcome
 *   Only a right case is ever the winner.
 */

/** @param {Case} best @returns {Outcome} */
function outcomeWithoutGain(best) {
  const {cases, frontCount} = best.group;
  if (best.standing === "close")
    return {
      headline: "No clear winner",
      tone: "",
      detail: `among ${frontCount} cases, one of them the baseline`
    };
  if (best.standing === "tie")
    return {
      headline: "No gain",
      tone: "",
      detail: `${frontCount} cases tie for best, one of them the baseline`
    };
  const next = cases[1].gain && `next best: ${gainText(cases[1])}`;
  return {headline: "The baseline wins", tone: "", detail: next ?? "", winner: best};
}

/** @param {Group} group @returns {Outcome} */
function outcomeOf(group) {
  const [best, baseline] = [group.cases[0], baselineOf(group)];
  if (best.standing === "unchecked")
    return {headline: "Not checked", tone: "caution", detail: "no case is known to be right"};
  if (!isRight(best)) return {headline: "No winner", tone: "bad", detail: "no case worked"};
  if (best.standing === "alone") {
    const detail = group.caseCount > 1 ? "the only right case with a figure" : "the only case";
    return {headline: rankedFigure(best), tone: "", detail, winner: best};
  }
  if (baseline && isInFront(baseline)) return outcomeWithoutGain(best);
  const others = counted(group.frontCount - 1, "other");
  const rivals = {
    tie: `tied with ${others}`,
    close: `not clearly ahead of ${others}`
  }[best.standing];
  const flaw = baseline && !isRight(baseline) ? `, which is ${baseline.standing}` : "";
  const gain = best.gain?.verdict === "same" ? undefined : best.gain;
  return {
    headline: gain ? gainText(best) : rankedFigure(best),
    tone: gain?.verdict === "faster" ? "good" : "",
    detail: [gain && `than the baseline${flaw}`, rivals].filter(Boolean).join("; "),
    winner: best,
  };
}

/**
 * Its variant, unless that tells nothing, and its swept defines.
 * @param {Case} item
 */
function caseName(item) {
  const named =
      item.swept.size === 0 || item.group.cases.some((each) => each.variant !== item.variant);
  const defines = settingTexts(item.swept).map((text) => el("code", {}, text));
  return el("div", {class: "name"}, named && el("b", {}, item.variant), ...defines);
}

/**
 * Reasons to doubt the best case, and cases that only look better. The findings say more.
 * @param {Group} group
 */
function doubtsOf({cases, limits, objective}) {
  const [best] = cases;
  if (!isRight(best)) return [];
  const ahead = ["wrong", "unchecked"].map((standing) => {
    const labels = cases
                       .filter(
                           (item) => item.standing === standing &&
                               (item.gain?.factor ?? 0) > (best.gain?.factor ?? Infinity))
                       .map((item) => item.label);
    const names = listed(labels, 3);
    const who = names.length <= 40 ? names : labels.length > 1 ? "some cases" : "one case";
    return labels.length > 0 && `${who} ${labels.length > 1 ? "are" : "is"} ahead, but ${standing}`;
  });
  const doubts = [
    best.weakCheck && "the check is weak, so a wrong case can pass",
    best.notSanitized && "the best case could not be sanitized",
    limits?.disturbed && "the device was busy, so its measured limits may be too low",
    objective === "energy" && cases.some((item) => item.status === "ok" && !item.energy) &&
        "a case that worked has no energy reading, so it has no rank",
    ...ahead,
  ];
  return doubts.map((text) => text && el("small", {class: "caution"}, text));
}

/** @param {Case} item */
function figuresText(item) {
  const rates = Object.entries(item.rates ?? {}).map(([unit, rate]) => `${figure(rate)} ${unit}`);
  const energy = item.energy === undefined ? "" : `${figure(item.energy)} mJ`;
  return [timeText(item.time ?? 0), ...rates, energy, shareText(item)].filter(Boolean).join(" · ");
}

/** @param {Group} group */
function answerTile(group) {
  const {headline, tone, detail, winner} = outcomeOf(group);
  const shown = winner ?? (isRight(group.cases[0]) ? group.cases[0] : undefined);
  const place = [group.site, ...settingTexts(Object.entries(group.params))];
  if (group.tried) place.push(group.tried);
  const main = group.effects.filter((effect) => effect.matters).slice(0, 3);
  const matter = main.length > 0 && group.effects.length > 1 && shown &&
      `Matters most${group.tried ? ", in the cases tried" : ""}: ${
                     main.map((effect) => effect.name).join(", ")}`;
  return el(
      "div",
      {class: "tile"},
      el("div", {class: "faint"}, place.join(" · ")),
      el("div", {}, el("span", {class: `headline ${tone}`}, headline), " ",
         el("span", {class: "faint"}, detail)),
      winner && caseName(winner),
      shown && el("div", {}, figuresText(shown)),
      matter && el("div", {class: "faint"}, matter),
      ...doubtsOf(group),
  );
}

/** @param {Problem} problem */
function answerCard(problem) {
  const groups = problem.groups.filter((group) => group.timed);
  return groups.length > 0 && el("section", {id: "answer"}, ...groups.map(answerTile));
}

// How much each swept define matters: the best that can be had with each of its values.

/**
 * Gives a node the tooltip and the click of the case that stands for a cell.
 * @param {HTMLElement} node @param {Cell} cell @param {Group} group
 */
function linkToCell(node, [index, , cases], group) {
  const item = group.cases.find((each) => each.index === index);
  node.title = `The best of ${counted(cases, "case")}`;
  if (!item) return node;
  node.title += `: ${item.label}, ${rankedFigure(item) || item.status}`;
  node.onclick = () => showCase(item);
  return fill(node, {"data-case": ""}, []);
}

/** @param {Effect} effect @param {Group} group */
function effectTile(effect, group) {
  const rows = effect.values.map(({text, cell}) => {
    const [, standing, cases, loss] = cell;
    const bar = shape(
        "svg", {height: 24}, span(0, 100 / (loss ?? 1), isRight({standing}) ? "bar" : "stroke"));
    const row = el(
        "tr",
        {class: standing},
        el("td", {class: "label"}, text),
        el("td", {class: "picture-cell"}, bar),
        el("td", {class: "words"}, lossText(cell, group)),
        group.tried && el("td", {class: "words dim"}, `${cases} tried`),
    );
    return linkToCell(row, cell, group);
  });
  return el(
      "div", {},
      el("h3", {}, effect.name, !effect.matters && el("span", {class: "faint"}, " (not proven)")),
      el("table", {class: "lines"}, el("tbody", {}, ...rows)));
}

/** @param {Group} group */
function effectsCard(group) {
  const {effects, cases: [best]} = group;
  if (effects.length === 0) return null;
  // A large loss that the samples do not prove is still worth seeing.
  const shown = effects.filter((effect) => effect.matters || effect.loss > 1.1);
  const tiles = shown.map((effect) => effectTile(effect, group));
  const rest = effects.filter((effect) => !shown.includes(effect)).map((effect) => effect.name);
  const reading = [
    "The best case with each value, against the best of all. The define that matters most is first.",
    group.tried && "A value that was tried only a few times may be better than it looks.",
    tiles.some((tile) => tile.querySelector(".close")) && NOISE_HINT,
  ];
  const variants = distinct(group.cases.map((item) => item.variant));
  return card(
      "effects",
      `What each define does${variants.length > 1 ? ` to ${best.variant}` : ""}`,
      tiles.length > 0 && aside(...reading),
      !isRight(best) && caution("No case was checked, so any of these may be wrong."),
      el("div", {class: "tiles"}, ...tiles),
      rest.length > 0 && el("p", {}, el("b", {}, "No clear effect: "), rest.join(", ")),
      group.neverWorked && el("p", {}, el("b", {}, "Never worked: "), group.neverWorked),
  );
}

// How charts draw and name single cases.

/** @typedef {{item: Case, x: number, y: number}} Spot */

/**
 * Gives a node its case's colour, tooltip and click.
 * @template {HTMLElement | SVGElement} E @param {E} node @param {Case} item
 */
function linkToCase(node, item) {
  const title = `${item.label}: ${
      item.time === undefined ? item.status : `${timeText(item.time)}, ${item.standing}`}`;
  if (node instanceof HTMLElement)
    node.title = title;
  else
    node.prepend(shape("title", {}, title));
  node.classList.add(item.standing === "untimed" && item.failed ? "bad" : item.standing);
  node.onclick = () => showCase(item);
  return fill(node, {"data-case": item.line}, []);
}

/**
 * The form tells wrong and unchecked cases, so that colour need not.
 * @param {Case} item @param {number} x @param {number} y
 */
function mark(item, x, y, r = 4) {
  if (item.standing !== "wrong") {
    return shape("circle", {cx: x, cy: y, r, class: isRight(item) ? "dot" : "stroke"});
  }
  return shape("path", {
    d: `M${x - r} ${y - r}l${2 * r} ${2 * r}m0 ${- 2 * r}l${- 2 * r} ${2 * r}`,
    class: "stroke wrong"
  });
}

/**
 * The best are drawn last, so that nothing hides them.
 * @param {Element} svg @param {Spot[]} spots the best first
 */
function addDots(svg, spots) {
  const crowd = spots.length > 60;
  svg.classList.toggle("crowd", crowd);
  for (const {item, x, y} of [...spots].reverse())
    svg.append(
        linkToCase(shape("g", {}, mark(item, x, y, crowd && !isWinner(item) ? 2.5 : 4)), item));
}

/**
 * Names the points, finalists first, wherever a name has room. Of many cases or long names, only the
 * best and the baseline are named.
 * @param {Element} svg @param {Spot[]} spots @param {number} width
 */
function addNames(svg, spots, width) {
  const brief = spots.length > MOST_WHOLE || spots.some(({item}) => item.label.length > 24);
  /** @param {Case} item */
  const roleOf = (item) => item.baseline    ? "baseline" :
      item.rank === "best" && isRight(item) ? "best" :
                                              "";
  const named = spots.filter(({item}) => !brief || roleOf(item));
  const taken = named.map(({x, y}) => ({from: x - 4, to: x + 4, y}));
  for (const {item, x, y} of named) {
    const name = brief ? roleOf(item) : item.label;
    const length = name.length * 7;
    const from = x + 9 + length < width ? x + 9 : x - 9 - length;
    const to = from + length;
    if (taken.some((box) => box.from < to && box.to > from && Math.abs(box.y - y) < 12)) continue;
    taken.push({from, to, y});
    svg.append(caption(from > x ? from : to, y, name, from > x ? "start" : "end", "halo"));
  }
}

/** @param {Case[]} cases */
function markLegend(cases) {
  const top = (cases.some((item) => item.group.unit) ? "best" : "fastest") +
      (cases.some((item) => item.group.tried) ? " of those tried" : "");
  const meanings = [
    ["best", `● ${top}`],
    ["tie", `● tied for ${top}`],
    ["close", "● no clear winner among these"],
    ["unchecked", "○ unchecked"],
    ["wrong", "✕ wrong values"],
  ].filter(([standing]) => cases.some((item) => item.standing === standing));
  const entries = meanings.map(([standing, text]) => el("span", {class: standing}, text));
  return el("div", {class: "legend"}, ...entries);
}

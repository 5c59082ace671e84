// Makes elements. Strings only ever become text nodes, so users' text cannot be mark-up.

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number>} Attributes */

/** @template {Element} E @param {E} node @param {Attributes} attributes @param {Child[]} children */
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  for (const child of children)
    if (child) node.append(child);
  return node;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag @param {Attributes} attributes @param {Child[]} children
 */
const el = (tag, attributes = {}, ...children) =>
    fill(document.createElement(tag), attributes, children);

/** @param {string} tag @param {Attributes} attributes @param {Child[]} children */
const shape = (tag, attributes = {}, ...children) =>
    fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @param {Toned} toned */
const textOf = (toned) => (typeof toned === "string" ? toned : toned[0]);

/** @param {Toned} toned */
const toneOf = (toned) => (typeof toned === "string" ? "" : toned[1]);

/** @param {(string | null | false)[]} sentences */
const aside = (...sentences) => el("p", {class: "faint"}, sentences.filter(Boolean).join(" "));

/** @param {string} text */
const caution = (text) => el("p", {class: "caution"}, text);

/**
 * Lets a long name break after each underscore.
 * @param {string} name
 */
const breakable = (name) => el(
    "span", {}, ...name.split(/(?<=_)/).flatMap((part, place) => [place > 0 && el("wbr"), part]));

/** @param {string} id @param {string} title @param {Child[]} children */
const card = (id, title, ...children) => el("section", {id}, el("h2", {}, title), ...children);

/**
 * A note that is repeated appears once.
 * @param {Note[]} notes
 */
function noteList(notes) {
  const entries = [...groupBy(notes, noteKey).values()].flatMap(([{label, body}]) => {
    return [el("dt", {class: toneOf(label)}, textOf(label)), el("dd", {}, body)];
  });
  return fill(el("dl"), {}, entries);
}

/** @param {Note} note */
const noteKey = ({label, body}) => `${textOf(label)} ${body}`;

/** The fragment of the address holds all choices, so that any view can be linked to. */
const choices = () => new URLSearchParams(location.hash.slice(1));

/** @param {string} name @param {string} value */
function choose(name, value) {
  const next = choices();
  next.set(name, value);
  location.hash = next.toString();
}

/**
 * The chosen one of the options, and a menu if there is a choice.
 * @template T
 * @param {string} name @param {T[]} options @param {(option: T) => string} labelOf
 * @returns {[T, Child]}
 */
function menu(name, options, labelOf) {
  const labels = options.map(labelOf);
  const index = Math.max(labels.indexOf(choices().get(name) ?? ""), 0);
  const select = fill(el("select"), {name}, labels.map((label) => el("option", {}, label)));
  select.selectedIndex = index;
  select.onchange = () => choose(name, labels[select.selectedIndex]);
  return [options[index], options.length > 1 && el("label", {}, `${name} `, select)];
}

/**
 * Builds its content when it is first opened.
 * @param {string} title @param {() => Node} content
 */
function disclosure(title, content) {
  const details = el("details", {}, el("summary", {}, title));
  details.addEventListener("toggle", () => details.append(content()), {once: true});
  return details;
}

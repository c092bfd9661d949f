// Building the page. Text only ever becomes text nodes, so nothing in a card can be taken for markup.

export const byId = (id) => document.getElementById(id);

/** An element such as `el("p.faint", {title}, "words")`. `onclick` and the like listen; `--name` sets a CSS variable. */
export function el(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = ["svg", "path"].includes(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  node.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) node.style.setProperty(name, value);
    else if (value != null) node.setAttribute(name, value);
  }
  node.append(...present(children));
  return node;
}

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);
const filledFrom = new WeakMap();
const controls = (parent) => [...parent.querySelectorAll("button, input, summary, [tabindex]")];

/** Fill `parent` from `build`, unless `data` is as it was last time. The keyboard keeps its place. */
export function fill(parent, data, build) {
  const signature = JSON.stringify(data);
  if (filledFrom.get(parent) === signature) return;
  filledFrom.set(parent, signature);
  const focused = controls(parent).indexOf(document.activeElement);
  parent.replaceChildren(...present([build()]));
  controls(parent)[focused]?.focus({ preventScroll: true });
}

/** Make `nodes` the children of `parent`. Those that are in place are not touched, and so keep focus and scroll. */
export function arrange(parent, nodes) {
  const wanted = new Set(nodes);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const node of nodes) {
    if (node === next) next = next.nextElementSibling;
    else parent.insertBefore(node, next);
  }
}

export const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
export const spaced = (name) => name.replaceAll("_", " ");

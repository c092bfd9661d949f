// Layout by eye: the template's boxes over a face, the pointer's position, and the numbers for a box that is dragged.

import { arrange, byId, el, fill } from "./dom.js";
import { placeName } from "./problems.js";

// For each of a template's units: the step, and the fine one that is taken while Shift is held.
const STEPS = { mm: [0.5, 0.1], cm: [0.05, 0.01], in: [0.025, 0.005], pt: [1, 0.25], px: [5, 1] };
const stepOf = ({ unit }, isFine) => (STEPS[unit] ?? STEPS.mm)[Number(isFine)];
const MILLIMETRES = { unit: "mm", scale: [72 / 25.4, 72 / 25.4] };
const GRIPS = ["n", "e", "s", "w", "nw", "ne", "se", "sw"];
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const HOW = "Point at a box to see its name and line. Drag it, or its edge, to get the numbers to paste.";
const tidy = (number) => Math.round(number * 10_000) / 10_000;
// The box whose numbers are shown whenever the pointer is on no other.
let chosen = null;

/** One element of the template. */
class Box {
  // How far each edge has been moved, in the template's units: left, top, right and bottom.
  #moved = [0, 0, 0, 0];

  constructor(element, layer) {
    Object.assign(this, { element, layer });
    const grips = GRIPS.map((grip) => el(`span.grip.${grip}`, { "data-grip": grip }));
    const label = `${element.name}, ${placeName(element.place)}`;
    const attributes = { tabindex: 0, role: "button", "aria-label": label, "data-name": element.name };
    this.node = el("div.box", attributes, el("span.tag", {}, element.name), grips);
    this.node.addEventListener("pointermove", ({ buttons }) => buttons || describe(this));
    this.node.addEventListener("pointerleave", () => describe(chosen));
    this.node.addEventListener("focus", () => choose(this));
    this.node.addEventListener("pointerdown", (event) => this.#drag(event));
    this.node.addEventListener("keydown", (event) => this.#nudge(event));
    this.move([0, 0, 0, 0]);
  }

  get isMoved() {
    return this.#moved.some(Boolean);
  }

  /** As the template has it. The box on the face may differ, inside a group or where room has been made for text. */
  get #written() {
    const { written, box, scale } = this.element;
    return written ?? [0, 0, box[2] / scale[0], box[3] / scale[1]];
  }

  get numbers() {
    const [[x, y, width, height], [left, top, right, bottom]] = [this.#written, this.#moved];
    return `box: [${[x + left, y + top, width + right - left, height + bottom - top].map(tidy).join(", ")}]`;
  }

  move(edges) {
    const [[x, y, width, height], { view }] = [this.element.box, this.layer];
    const [left, top, right, bottom] = edges.map((length, at) => length * this.element.scale[at % 2]);
    const sides = { left: x + left - view[0], top: y + top - view[1], width: width + right - left, height: height + bottom - top };
    Object.entries(sides).forEach(([side, points], at) => (this.node.style[side] = `${(100 * points) / view[2 + (at % 2)]}%`));
    this.#moved = edges;
    this.node.classList.toggle("moved", this.isMoved);
    if (this === chosen) describe(this);
  }

  /** Move the edges that a grip holds, from where they were at `start`. No edge passes its opposite. */
  #pull(start, grip, [across, down]) {
    const edges = [..."wnes"].map((side, at) => start[at] + (!grip || grip.includes(side) ? [across, down][at % 2] : 0));
    for (const at of [0, 1]) {
      const lack = stepOf(this.element, true) - (this.#written[at + 2] + edges[at + 2] - edges[at]);
      if (lack > 0 && grip?.includes("wn"[at])) edges[at] -= lack;
      else if (lack > 0 && grip?.includes("es"[at])) edges[at + 2] += lack;
    }
    this.move(edges.map(tidy));
  }

  #drag(press) {
    if (press.button) return;
    press.preventDefault();
    this.node.focus({ preventScroll: true });
    this.node.setPointerCapture(press.pointerId);
    const [start, from, { grip }] = [this.#moved, this.layer.pointAt(press), press.target.dataset];
    this.node.onpointermove = (event) => {
      const step = stepOf(this.element, event.shiftKey);
      const by = this.layer.pointAt(event).map((points, at) => (points - from[at]) / this.element.scale[at]);
      this.#pull(start, grip, by.map((length) => Math.round(length / step) * step));
    };
    this.node.onlostpointercapture = () => (this.node.onpointermove = null);
  }

  #nudge(event) {
    if (!ARROWS[event.key]) return;
    event.preventDefault();
    const step = stepOf(this.element, event.shiftKey);
    this.#pull(this.#moved, event.altKey ? "se" : undefined, ARROWS[event.key].map((way) => way * step));
  }
}

/** The boxes of one face. */
export class Boxes {
  #node = el("div.boxes", {});
  #boxes = [];
  #elements = [];

  constructor(frame) {
    frame.append(this.#node);
    frame.addEventListener("pointermove", (event) => {
      // Templates that extend each other may differ in their units.
      const { scale, unit } = (chosen?.layer === this ? chosen.element : this.#elements.at(-1)) ?? MILLIMETRES;
      const decimals = Math.ceil(-Math.log10(stepOf({ unit }, true)) - 0.01);
      const [x, y] = this.pointAt(event).map((points, at) => (points / scale[at]).toFixed(Math.max(0, decimals)));
      byId("pointer").textContent = `x ${x}, y ${y} ${unit}`;
    });
    frame.addEventListener("pointerleave", () => (byId("pointer").textContent = ""));
  }

  /** `view` is the frame's box, in points. A box that has been dragged stays so until its template changes it. */
  show(elements, view) {
    const isSame = (box, element) => JSON.stringify([box.element, box.view]) === JSON.stringify([element, view]);
    const before = this.#boxes;
    this.view = view;
    this.#elements = elements;
    // Small boxes lie on large ones, so that each can be reached.
    const bySize = elements.toSorted((a, b) => b.box[2] * b.box[3] - a.box[2] * a.box[3]);
    const kept = (element) => before.find((box) => isSame(box, element));
    this.#boxes = bySize.map((element) => kept(element) ?? Object.assign(new Box(element, this), { view }));
    arrange(this.#node, this.#boxes.map(({ node }) => node));
    const heir = () => this.#boxes.find(({ element }) => element.name === chosen.element.name);
    choose(before.includes(chosen) && !this.#boxes.includes(chosen) ? heir() : chosen);
  }

  /** The elements that have the very same box as this one, such as a badge and its number. */
  twinsOf(box) {
    return this.#boxes.filter((other) => other !== box && String(other.element.box) === String(box.element.box));
  }

  /** In points from the top left of the cut. */
  pointAt({ clientX, clientY }) {
    const { left, top, width, height } = this.#node.getBoundingClientRect();
    const [x, y, across, down] = this.view;
    return [x + ((clientX - left) / width) * across, y + ((clientY - top) / height) * down];
  }
}

function choose(box) {
  chosen?.node.classList.remove("chosen");
  chosen = box ?? null;
  chosen?.node.classList.add("chosen");
  describe(chosen);
}

function describe(box) {
  if (!box) return fill(byId("element"), null, () => el("span.faint", {}, HOW));
  const { element, numbers, isMoved } = box;
  const twin = (other) => el("button.quiet", { onclick: () => other.node.focus() }, other.element.name);
  const twins = box.layer.twinsOf(box);
  fill(byId("element"), [element, numbers, box === chosen], () => [
    el("b", {}, element.name),
    el("span.place", {}, placeName(element.place)),
    el("code", { id: "numbers" }, numbers),
    el("span.faint", {}, element.unit),
    box === chosen && el("button", { id: "copy-box", onclick: copy }, "Copy"),
    box === chosen && isMoved && el("button.quiet", { onclick: () => box.move([0, 0, 0, 0]) }, "Put back"),
    twins.length > 0 && [el("span.faint", {}, "Same box:"), twins.map(twin)],
    isMoved && !element.own && el("span.faint", {}, "This template is not your game's. Extend it, and paste these there."),
  ]);
}

async function copy({ target }) {
  getSelection().selectAllChildren(byId("numbers"));
  target.textContent = await navigator.clipboard.writeText(chosen.numbers).then(() => "Copied", () => "Press Ctrl+C");
}

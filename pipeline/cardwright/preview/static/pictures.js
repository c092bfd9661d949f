// Pictures of faces. Only those on or near the screen are fetched, and only when their look has changed.

import { el } from "./dom.js";
import { ask, inTurn } from "./server.js";

// The server draws one at a time. A short line lets a save, or a jump down the page, go to its head.
const AT_ONCE = 2;
// Small print is easier to read when it is drawn large and scaled down.
const LEAST_DENSITY = 1.5;
const WIDTH_STEP = 40;
// The server draws nothing larger.
const MOST_WIDTH = 3200;

const owners = new WeakMap();
const near = new Set();
const loading = new Set();
let edition = 0;

const observer = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) near[isIntersecting ? "add" : "delete"](owners.get(target));
    catchUp();
  },
  { rootMargin: "50% 0px" },
);

export class Picture {
  node = el("span.picture", {});
  // The edition for which `look` is known, and what the image in `node` was drawn from.
  checked = null;
  look = null;
  shown = {};

  constructor() {
    owners.set(this.node, this);
    observer.observe(this.node);
  }

  /** The old image stays until the new one is there, so nothing flickers. */
  show(key, side, { size, shape }, bleed = false) {
    this.node.style.setProperty("--ratio", size[0] / size[1]);
    this.node.dataset.shape = shape;
    if (key === this.key && side === this.side && bleed === this.bleed) return;
    Object.assign(this, { key, side, bleed, checked: null });
    if (near.has(this)) queueMicrotask(catchUp);
  }

  clear() {
    this.node.replaceChildren();
    Object.assign(this, { shown: {}, key: "" });
  }

  discard() {
    observer.unobserve(this.node);
    near.delete(this);
  }

  get width() {
    const pixels = this.node.clientWidth * Math.max(devicePixelRatio, LEAST_DENSITY);
    return Math.min(Math.ceil(pixels / WIDTH_STEP) * WIDTH_STEP, MOST_WIDTH);
  }

  get isBehind() {
    if (this.checked !== edition || !this.look || !this.width) return false;
    return this.look !== this.shown.look || this.bleed !== this.shown.bleed || this.width > this.shown.width;
  }

  async load() {
    const { key, side, look, bleed, width, checked } = this;
    const image = el("img", { alt: "", src: `/picture?${new URLSearchParams({ key, side, look, bleed, width })}` });
    const isLoaded = await new Promise((resolve) => {
      image.onload = () => resolve(true);
      image.onerror = () => resolve(false);
    });
    if (key !== this.key || side !== this.side) return;
    if (isLoaded) {
      image.classList.toggle("changed", key === this.shown.key && side === this.shown.side && look !== this.shown.look);
      image.onanimationend = () => image.classList.remove("changed");
      this.node.replaceChildren(image);
      this.shown = { key, side, look, bleed, width };
    } else if (checked === this.checked) {
      this.look = null; // a save has overtaken it, and the next edition brings the new look
    }
  }
}

export function outdatePictures() {
  edition += 1;
  return catchUp();
}

const catchUp = inTurn(async () => {
  const asked = edition;
  const pictures = [...near].filter((picture) => picture.checked !== asked).slice(0, 1000);
  const faces = pictures.map(({ key, side }) => [key, side]);
  const looks = faces.length ? await ask("/looks", { faces }) : [];
  looks?.forEach((look, index) => {
    const [picture, [key, side]] = [pictures[index], faces[index]];
    if (picture.key === key && picture.side === side) Object.assign(picture, { look, checked: asked });
  });
  loadNext();
});

function loadNext() {
  const waiting = [...near].filter((picture) => !loading.has(picture) && picture.isBehind);
  const ranks = new Map(waiting.map((picture) => [picture, rank(picture.node)]));
  for (const picture of waiting.sort((a, b) => ranks.get(a) - ranks.get(b)).slice(0, AT_ONCE - loading.size)) {
    loading.add(picture);
    picture.load().finally(() => {
      loading.delete(picture);
      loadNext();
    });
  }
}

/** The large view comes first, then the screen in reading order, then what lies just off it. */
function rank(node) {
  const { top, bottom, left } = node.getBoundingClientRect();
  if (node.closest("dialog")) return -Infinity;
  return (bottom < 0 ? innerHeight - bottom : top) + left / innerWidth;
}

/** Pictures that have grown are drawn again, sharp. */
export const sharpenPictures = () => catchUp();
addEventListener("resize", sharpenPictures);

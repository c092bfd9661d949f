// Zooming and panning the faces in the large view. Panning is the browser's own scrolling, and dragging with a mouse.

import { byId, el } from "./dom.js";
import { sharpenPictures } from "./pictures.js";

export const STEP = 1.5;
const MOST = 8;
// Pictures are drawn again, sharp, once a pinch or a turn of the wheel has rested this long.
const REST_MS = 150;
const viewports = [];
let [scale, timer] = [1, null];

export const fit = () => zoomBy(1 / scale);

/** What is under the point `[x, y]` of the window stays there, in the viewport `within`. Others keep their middle. */
export function zoomBy(factor, within, point) {
  const wanted = Math.min(MOST, Math.max(1, scale * factor));
  const held = viewports.map((viewport) => {
    const [view, frame] = [viewport, viewport.firstChild].map((node) => node.getBoundingClientRect());
    const [x, y] = viewport === within ? point : [view.left + view.width / 2, view.top + view.height / 2];
    return { viewport, x, y, across: (x - frame.left) / frame.width, down: (y - frame.top) / frame.height };
  });
  scale = wanted < 1.01 ? 1 : wanted;
  byId("stage").style.setProperty("--scale", scale);
  byId("stage").classList.toggle("zoomed", scale > 1);
  byId("zoom-fit").textContent = `${Math.round(scale * 100)}%`;
  for (const { viewport, x, y, across, down } of held) {
    const frame = viewport.firstChild.getBoundingClientRect();
    viewport.scrollBy(frame.left + across * frame.width - x, frame.top + down * frame.height - y);
  }
  clearTimeout(timer);
  timer = setTimeout(sharpenPictures, REST_MS);
}

/** A viewport that holds `frame`. */
export function zoomable(frame) {
  const viewport = el("div.viewport", {}, frame);
  const on = (name, listener) => viewport.addEventListener(name, listener, { passive: false });
  let span = 0;
  viewports.push(viewport);
  on("dblclick", ({ clientX, clientY }) => (scale > 1 ? fit() : zoomBy(STEP ** 3, viewport, [clientX, clientY])));
  on("wheel", (event) => {
    if (!event.ctrlKey && !event.metaKey) return; // a pinch on a touchpad comes as a wheel with Ctrl
    event.preventDefault();
    zoomBy(STEP ** -Math.max(-1, Math.min(1, event.deltaY / 50)), viewport, [event.clientX, event.clientY]);
  });
  on("pointerdown", ({ pointerType, pointerId, defaultPrevented }) => {
    if (pointerType === "mouse" && scale > 1 && !defaultPrevented) viewport.setPointerCapture(pointerId);
  });
  on("pointermove", ({ pointerId, pointerType, movementX, movementY }) => {
    if (pointerType === "mouse" && viewport.hasPointerCapture(pointerId)) viewport.scrollBy(-movementX, -movementY);
  });
  for (const name of ["touchstart", "touchmove"]) {
    on(name, (event) => {
      if (event.touches.length !== 2) return;
      const [a, b] = event.touches;
      const now = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
      if (event.cancelable) event.preventDefault();
      if (name === "touchmove" && span) zoomBy(now / span, viewport, [(a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2]);
      span = now;
    });
  }
  return viewport;
}

byId("zoom-in").addEventListener("click", () => zoomBy(STEP));
byId("zoom-out").addEventListener("click", () => zoomBy(1 / STEP));
byId("zoom-fit").addEventListener("click", fit);

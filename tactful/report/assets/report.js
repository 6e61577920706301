"use strict";

const drawings = JSON.parse(document.getElementById("drawings").textContent);
const chapters = [...document.querySelectorAll(".chapter")];
const maps = new Map();
// Below this scale the names cannot be read, so a wide graph scrolls instead.
const SMALLEST_SCALE = 0.72;

function shape(parent, name, attributes = {}, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.textContent = text;
  parent.append(element);
  return element;
}

function curveThrough(points) {
  const bends = points.slice(1).map(([x, y], n) => {
    const [fromX, fromY] = points[n];
    const middle = (fromY + y) / 2;
    return `C${fromX},${middle} ${x},${middle} ${x},${y}`;
  });
  return `M${points[0]}${bends.join("")}`;
}

class FlowMap {
  constructor(chapter) {
    this.drawing = drawings[chapter.id];
    this.chapter = chapter;
    this.panel = chapter.querySelector(".panel");
    this.canvas = chapter.querySelector(".canvas");
    this.slider = chapter.querySelector("input[type=range]");
    this.svg = shape(this.canvas, "svg", { role: "group", "aria-label": "States and moves" });
    this.selected = null;
    this.slider.value = this.drawing.first;
    this.slider.addEventListener("input", () => this.draw());
    this.panel.querySelector(".close").addEventListener("click", () => this.select(null));
    this.svg.addEventListener("click", (event) => this.select(event.target.closest(".box")?.dataset.state));
    this.svg.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      this.select(event.target.dataset.state);
    });
    chapter.addEventListener("keydown", (event) => event.key === "Escape" && this.select(null));
    this.draw();
  }

  draw() {
    const view = this.drawing.views[this.slider.value];
    const [width, height] = view.size;
    this.chapter.querySelector("output").textContent = view.caption;
    this.slider.setAttribute("aria-valuetext", view.caption);
    this.svg.replaceChildren();
    this.svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
    this.svg.style.maxWidth = `${width}px`;
    this.svg.style.minWidth = `${width * SMALLEST_SCALE}px`;
    const commonest = Math.max(...view.arrows.map((arrow) => arrow[2]));
    this.arrows = shape(this.svg, "g");
    for (const arrow of view.arrows) this.drawArrow(arrow, commonest);
    for (const [id, corner] of Object.entries(view.boxes)) this.drawBox(id, corner);
    const start = this.svg.querySelector(".box").getBoundingClientRect();
    const frame = this.canvas.getBoundingClientRect();
    this.canvas.scrollLeft += (start.left + start.right - frame.left - frame.right) / 2;
    this.highlight();
  }

  drawArrow([source, target, count, points], commonest) {
    const [x, y] = points.at(-1);
    const heading = Math.sign(y - points[0][1]);
    const strength = count / commonest;
    const thickness = 1 + 5 * strength;
    const head = 6 + thickness * 0.8;
    const neck = y - heading * head;
    const group = shape(this.arrows, "g", {
      class: `arrow${heading < 0 ? " back" : ""}${strength < 0.2 ? " rare" : ""}`,
      "data-source": source,
      "data-target": target,
    });
    const { states } = this.drawing;
    shape(group, "title", {}, `${states[source].title} → ${states[target].title}: ${count}`);
    shape(group, "path", { d: curveThrough([...points.slice(0, -1), [x, neck]]), "stroke-width": thickness });
    shape(group, "polygon", { points: `${x},${y} ${x - head * 0.6},${neck} ${x + head * 0.6},${neck}` });
  }

  drawBox(id, [x, y]) {
    const state = this.drawing.states[id];
    const [width, height] = this.drawing.box;
    const reached = state.reached.toLocaleString("en");
    const summary = `${state.title}: in ${reached} of ${this.drawing.conversations.toLocaleString("en")} conversations`;
    const box = shape(this.svg, "g", {
      class: `box ${state.kind}`,
      transform: `translate(${x},${y})`,
      tabindex: 0,
      role: "button",
      "aria-label": summary,
      "data-state": id,
    });
    shape(box, "title", {}, summary);
    shape(box, "rect", { width, height, rx: state.kind === "terminal" ? height / 2 : 8 });
    const inset = state.kind === "terminal" ? 20 : 10;
    const count = shape(box, "text", { x: width - inset, y: height / 2, class: "count" }, reached);
    const room = width - 2 * inset - count.getComputedTextLength() - 5;
    state.lines.forEach((line, n) => {
      const y = height / 2 + (n - (state.lines.length - 1) / 2) * 15;
      const text = shape(box, "text", { x: inset, y, lengthAdjust: "spacingAndGlyphs" }, line);
      if (text.getComputedTextLength() > room) text.setAttribute("textLength", room);
    });
    if (state.endedBadly) {
      const label = String(state.endedBadly);
      const span = 11 + 7 * label.length;
      shape(box, "rect", { class: "badge", x: width - span + 6, y: -10, width: span, height: 18, rx: 9 });
      shape(box, "text", { class: "badge", x: width - span / 2 + 6, y: -1 }, label);
    }
  }

  select(id) {
    this.selected = id ?? null;
    this.panel.classList.toggle("open", Boolean(id));
    this.panel.querySelector(".hint").hidden = Boolean(id);
    for (const section of this.panel.querySelectorAll(".state")) section.hidden = section.dataset.state !== id;
    this.panel.scrollTop = 0;
    this.highlight();
  }

  // A state that the slider has pruned is brought back, if any level of detail has it.
  reveal(id) {
    const level = this.drawing.views.findIndex((view, n) => n >= this.slider.value && id in view.boxes);
    if (level > this.slider.value) {
      this.slider.value = level;
      this.draw();
    }
    this.select(id);
    const box = this.svg.querySelector(".box[aria-pressed=true]");
    box?.focus({ preventScroll: true });
    (box ?? this.panel).scrollIntoView({ block: "center", inline: "center" });
  }

  highlight() {
    const near = new Set();
    for (const arrow of [...this.arrows.children]) {
      const ends = [arrow.dataset.source, arrow.dataset.target];
      if (!arrow.classList.toggle("near", ends.includes(this.selected))) continue;
      ends.forEach((id) => near.add(id));
      this.arrows.append(arrow);
    }
    for (const box of this.svg.querySelectorAll(".box")) {
      box.classList.toggle("near", near.has(box.dataset.state));
      box.setAttribute("aria-pressed", box.dataset.state === this.selected);
    }
    this.svg.classList.toggle("focused", near.size > 0);
  }
}

function show(chapter) {
  for (const other of chapters) other.hidden = other !== chapter;
  for (const row of document.querySelectorAll("[data-chapter]")) {
    row.classList.toggle("current", row.dataset.chapter === chapter.id);
  }
  if (chapter.id in drawings && !maps.has(chapter)) maps.set(chapter, new FlowMap(chapter));
}

// "#t2" is the second topic, and "#t2s5" one of its states.
function follow(hash) {
  if (!hash && chapters.length) show(chapters[0]);
  const [, id, state] = hash.match(/^#(t\d+)(s\d+)?$/) ?? [];
  const chapter = chapters.find((each) => each.id === id);
  if (!chapter) return;
  show(chapter);
  if (state && drawings[id]?.states[id + state]) maps.get(chapter).reveal(id + state);
  else chapter.scrollIntoView();
}

addEventListener("hashchange", () => follow(location.hash));
// A link to where the address already points fires no hashchange.
addEventListener("click", (event) => event.target.closest("a")?.hash === location.hash && follow(location.hash));
follow("");
follow(location.hash);

// Turns the links and forms inside frames into queued intents, and follows up each new frame.

import "./keys.js";
import { frameOf } from "./frames.js";
import { snapshot, travel } from "./motion.js";
import { isPlaying, pause, play, travelTime } from "./player.js";

let leaving;
let scrubbing = false;
let clickDone; // a field that changes as it loses the focus must not move what is being clicked

export function announce(text) {
  document.getElementById("Announcer").textContent = text;
}

function announceFrame({ root }) {
  const parts = [...root.querySelectorAll("[data-announce], .tally")];
  announce(parts.map((part) => part.textContent).join(" "));
}

document.addEventListener("click", (event) => {
  const control = event.target.closest("a, [data-action], [data-press]");
  const frame = frameOf(control);
  if (!frame || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const press = control.dataset.action ?? control.dataset.press;
  const href = control.getAttribute("href");
  if (!press && !href.startsWith("?")) return;
  event.preventDefault();
  const wasPlaying = isPlaying(frame);
  pause(frame);
  if (press === "play") return wasPlaying ? announceFrame(frame) : play(frame);
  if (press) frame.press(press);
  else if (control.matches(".switch a")) frame.change(href);
  else {
    // A link may name another frame, as a question does when it points at its board.
    const other = frameOf(document.getElementById(href.split("#")[1])) ?? frame;
    pause(other);
    other.go(href);
    if (other !== frame) other.root.scrollIntoView({ block: "nearest" });
  }
  if (press === "finish") play(frame);
});

function send(form, submitter, intent) {
  const frame = frameOf(form);
  pause(frame);
  frame.go(`?${new URLSearchParams(new FormData(form, submitter))}`, intent);
}

document.addEventListener("submit", (event) => {
  if (!frameOf(event.target)) return;
  event.preventDefault();
  send(event.target, event.submitter);
});
document.addEventListener("change", ({ target }) => {
  if (target.form?.matches("[data-live]")) send(target.form, null, { after: clickDone });
});
document.addEventListener("input", ({ target }) => {
  if (target.type === "range") send(target.form, null, { dragged: true });
});
document.addEventListener("pointerdown", ({ target, button }) => {
  if (button) return;
  const released = new Promise((resolve) => {
    for (const type of ["pointerup", "pointercancel"]) {
      addEventListener(type, () => setTimeout(resolve), { once: true });
    }
  });
  scrubbing = target.type === "range";
  released.then(() => scrubbing = false);
  clickDone = target.closest("a, button") && released;
});

document.addEventListener("frame:leaving", ({ target }) => leaving = snapshot(target));
document.addEventListener("frame:refused", ({ detail }) => pause(detail.frame));
document.addEventListener("frame:shown", ({ target, detail: { frame, intents } }) => {
  travel(target, leaving, intents, travelTime(frame));
  if ("ended" in target.dataset) pause(frame);
  if (!target.matches("[data-question]") || target.closest("[data-first-answers]")) follow(frame);
  if (!frame.idle) return;
  // A morph leaves alone what the user has changed in a field.
  for (const field of target.querySelectorAll("[type=range], [type=number]")) {
    if (!scrubbing && field.matches("[type=range], :not(:focus)")) field.value = field.defaultValue;
  }
  for (const option of target.querySelectorAll("[name] > [selected]")) option.selected = true;
  if (!isPlaying(frame) && !intents[0].restoring && !intents[0].quiet) announceFrame(frame);
  prepare(frame);
});

let address; // what the location is about to become
let addressTimer;

/** Keeps the address on the frame's step, without adding to the history. */
function follow(frame) {
  const kept = [...new URLSearchParams(address ?? location.search)]
    .filter(([name]) => !name.startsWith(frame.prefix));
  const query = new URLSearchParams([...kept, ...frame.own(frame.root.dataset.address)]);
  address = `?${query}`.replaceAll("%2C", ",");
  for (const link of document.querySelectorAll("[data-follows]")) {
    link.search = [query.toString(), link.dataset.follows].filter(Boolean).join("&");
  }
  // Browsers refuse a flood of address changes, so those of autoplay are spaced out.
  clearTimeout(addressTimer);
  const write = () => history.replaceState(null, "", address);
  if (frame.idle && !scrubbing && !isPlaying(frame)) write();
  else addressTimer = setTimeout(write, 150);
}

function prepare(frame) {
  const pegs = [...frame.root.querySelectorAll(".reach a")].map((link) => link.dataset.press);
  if (pegs.length) import("./drag.js");
  const begun = frame.root.dataset.step > 0;
  frame.fetchAhead(begun ? ["next", "back", "over"] : ["next"]);
  if (frame.root.querySelector(".held")) frame.fetchAhead(pegs);
}

const coming = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) if (isIntersecting) prepare(frameOf(target));
});
const watch = () =>
  document.querySelectorAll("[data-frame]").forEach((root) => coming.observe(root));
document.addEventListener("htmx:after:request", () => setTimeout(watch));
if (document.querySelector(".reach")) import("./drag.js");
watch();

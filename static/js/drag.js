// Dragging only names two pegs. Whether that is a legal move is for the server to say.

import { frameOf } from "./frames.js";
import { pause } from "./player.js";
import { slide } from "./motion.js";

const SLOP_PX = 8;
let drag = null;
let dragged = false;

document.addEventListener("pointerdown", (event) => {
  const board = event.target.closest(".board.live");
  if (!board || drag || event.button) return;
  dragged = false;
  drag = { board, peg: pegAt(board, event), start: event };
});

document.addEventListener("pointermove", (event) => {
  if (event.pointerId !== drag?.start.pointerId) return;
  const [x, y] = [event.clientX - drag.start.clientX, event.clientY - drag.start.clientY];
  dragged ||= Math.hypot(x, y) > SLOP_PX;
  // Looked up each time: an earlier move may land while this one is in the hand.
  const disk = dragged && drag.board.querySelector(`[data-peg="${drag.peg}"]`);
  if (drag.disk !== disk) letGo(drag.disk);
  drag.disk = disk;
  if (!disk) return;
  disk.classList.add("carried");
  disk.style.translate = `${x}px ${y}px`;
});

for (const type of ["pointerup", "pointercancel"]) {
  document.addEventListener(type, (event) => {
    if (event.pointerId !== drag?.start.pointerId) return;
    const { board, peg, disk } = drag;
    drag = null;
    const target = type === "pointerup" && dragged && pegAt(board, event);
    if (!peg || !target || target === peg) return letGo(disk);
    pause(frameOf(board));
    frameOf(board).press(peg + target);
  });
}

// A tap on a disk counts as a tap on its peg, and the click that ends a drag as nothing.
document.addEventListener("click", (event) => {
  const board = event.target.closest(".board.live");
  if (!board || !event.detail || (!dragged && event.target.matches("a"))) return;
  event.preventDefault();
  event.stopPropagation();
  if (!dragged) board.querySelector(`[data-press="${pegAt(board, event)}"]`)?.click();
  dragged = false;
}, { capture: true });

function letGo(disk) {
  if (!disk) return;
  const from = disk.firstElementChild.getBoundingClientRect();
  disk.classList.remove("carried");
  disk.removeAttribute("style");
  slide(disk, from);
}

function pegAt(board, { clientX, clientY }) {
  const link = [...board.querySelectorAll("[data-press]")].find((column) => {
    const { left, right, top, bottom } = column.getBoundingClientRect();
    return left <= clientX && clientX < right && top <= clientY && clientY <= bottom;
  });
  return link?.dataset.press;
}

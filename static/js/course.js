// The pages around the stage: answers and their boards, the contents, the summary, the checker.

import { frameOf } from "./frames.js";
import { pause } from "./player.js";
import * as progress from "./progress.js";
import { announce } from "./stage.js";

const MAX_REST = 2000; // the server's limit
const sheet = document.querySelector("[data-sheet]");
const nameOf = (question) => `${sheet.dataset.sheet}/${question.id}`;

function restoreAnswers() {
  progress.save(`${sheet.dataset.sheet}/`, {});
  const saved = progress.load();
  for (const question of sheet.querySelectorAll("[data-question]")) {
    const answer = saved.get(nameOf(question))?.answer;
    if (typeof answer !== "string" || question.dataset.result) continue;
    const query = new URLSearchParams({ [`${question.id}.answer`]: answer });
    frameOf(question).go(`?${query}`, { restoring: true });
  }
}

function afterAnswer({ target, detail }) {
  const { answer, result } = target.dataset;
  if (!result || detail.intents[0].restoring) return;
  const solved = result === "right" || progress.load().get(nameOf(target))?.solved === true;
  progress.save(nameOf(target), { answer, solved });
  const reveal = target.querySelector("[data-reveal]");
  if (!reveal) return;
  const board = frameOf(document.getElementById(reveal.hash.slice(1)));
  pause(board);
  board.go(reveal.href, { quiet: true });
}

function showProgress() {
  const saved = progress.load();
  let next;
  for (const item of document.querySelectorAll("[data-lesson]")) {
    const { lesson, questions } = item.dataset;
    const names = questions.split(" ").filter(Boolean);
    const solved = names.filter((name) => saved.get(`${lesson}/${name}`)?.solved).length;
    const opened = solved > 0 || saved.has(`${lesson}/`);
    const done = opened && solved === names.length;
    const label = item.querySelector(".progress");
    label.textContent = done ? label.dataset.done : opened ? `${solved} / ${names.length}` : "";
    item.classList.toggle("done", done);
    item.classList.toggle("up-next", !done && !next);
    if (!done) next ??= item.querySelector("a");
  }
  const onward = document.getElementById("Continue");
  onward.dataset.fresh ??= onward.textContent;
  onward.textContent = saved.size ? onward.dataset.begun : onward.dataset.fresh;
  onward.href = next?.href ?? "practice";
}

document.addEventListener("click", ({ target }) => {
  const { confirm: question, copy, done, print: printing } = target.dataset;
  if (printing !== undefined) print();
  if (copy) {
    // The newer clipboard interface is missing on a school's plain-HTTP address.
    getSelection().selectAllChildren(document.getElementById(copy));
    if (document.execCommand("copy")) announce(done);
  }
  if (target.id === "Reset" && confirm(question)) {
    progress.reset();
    showProgress();
    announce(done);
  }
});

// The projector leads back to the lesson as it stands now, not as it was first drawn.
function rememberLesson({ target }) {
  const link = target.closest(".exits a[href*='/present?']");
  if (!link || !location.search || location.search.length > MAX_REST) return;
  const query = new URLSearchParams(link.search);
  query.set("rest", location.search.slice(1));
  link.search = query;
}

document.querySelector(".playground [data-frame]")?.focus({ preventScroll: true }); // for the keys
if (sheet) {
  sheet.addEventListener("click", rememberLesson);
  sheet.addEventListener("frame:shown", afterAnswer);
  restoreAnswers();
}
// Also when the browser's Back button brings the page out of its cache.
if (document.getElementById("Continue")) addEventListener("pageshow", showProgress);

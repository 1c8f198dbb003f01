// The checker's form. htmx sends it; the student's text never leaves the box.

import { announce } from "./stage.js";

const form = document.getElementById("Check");
const result = document.getElementById("Result");

function refuse(text) {
  const problem = Object.assign(document.createElement("p"), { className: "problem" });
  problem.textContent = text;
  result.replaceChildren(problem);
  announce(text);
}

// Whichever was given last is the one that is checked.
form.text.addEventListener("input", () => form.file.value = "");

form.addEventListener("htmx:config:request", (event) => {
  const { body } = event.detail.ctx.request;
  const [file] = form.file.files;
  if (file) body.delete("text");
  if ((file ?? new Blob([form.text.value])).size <= form.dataset.limit) return;
  event.preventDefault();
  refuse(form.dataset.tooLarge);
});
// The verdict is not in the address, so another language is asked for its own.
document.addEventListener("click", (event) => {
  const translation = event.target.closest(".translation");
  if (!translation || !result.querySelector("[data-verdict]")) return;
  event.preventDefault();
  form.action = translation.pathname;
  form.submit();
});

form.addEventListener("htmx:error", () => refuse(form.dataset.offline));
form.addEventListener("htmx:after:swap", () => {
  announce(result.querySelector("[data-verdict]").textContent);
  result.focus({ preventScroll: true });
  result.scrollIntoView({ block: "nearest" });
});

// Each control names its keys in data-key. A key goes to the frame that has the focus, or else
// to the page's only stage: any key on the projector, and the arrows elsewhere.

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const { target } = event;
  let key = event.key === " " ? "Space" : event.key;
  // Shift, not Caps Lock, tells O from o.
  if (key.length === 1) key = event.shiftKey ? key.toUpperCase() : key.toLowerCase();
  else if (event.shiftKey) return;
  // A clicker must still work after a change in the settings.
  const typing = target.matches("textarea, input:not([type=range]), select");
  if (typing && !/^(Page|Escape)/.test(key)) return;
  if (key === "Space" && target.matches("button")) return;
  const page = document.querySelector("[data-keys]");
  const everywhere = page?.dataset.keys === "all" || key.startsWith("Arrow");
  const scope = target.closest("[data-frame]") ?? (everywhere ? page : null);
  const control = scope?.querySelector(`[data-key~="${CSS.escape(key)}"]`);
  if (!control) return;
  event.preventDefault();
  if (typing) scope.focus(); // what was typed takes effect first
  control.click();
});

document.addEventListener("click", ({ target, detail: byPointer }) => {
  // Otherwise the next Space would press this button again, instead of playing.
  if (byPointer && target.closest(".tools button")) target.closest("[data-frame]").focus();
  if (target.closest("#FullScreen")) {
    if (document.fullscreenElement) document.exitFullscreen();
    else if (document.fullscreenEnabled) document.documentElement.requestFullscreen();
  }
  if (!target.closest("#Menu, a, button, input")) {
    document.querySelector("[aria-expanded=true]")?.click();
  }
});

document.addEventListener("click", async (event) => {
  const link = event.target.closest("#OpenShare");
  if (!link) return;
  event.preventDefault();
  await htmx.ajax("GET", link.href, "#Share");
  document.getElementById("Share").togglePopover();
});

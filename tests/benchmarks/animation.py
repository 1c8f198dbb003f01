"""Whether autoplay stays smooth, and the page still, on a slow computer."""

from tests.benchmarks.browser import chromium, start_autoplay, visit
from tests.servers import serving

CPU_SLOWDOWN = 4
SPEED = 2  # at this speed a disk is in the air for nine tenths of the time
SECONDS = 6  # four disks have moves for 7.5
REFRESH_RATE = 60
WATCH = """async (seconds) => {
  let shift = 0;
  new PerformanceObserver((shifts) => shifts.getEntries().forEach(({ value }) => shift += value))
    .observe({ type: "layout-shift" });
  const nextFrame = () => new Promise(requestAnimationFrame);
  const end = await nextFrame() + 1000 * seconds;
  let shown = 0;
  while (await nextFrame() <= end) shown++;
  return [shown, shift, Number(document.querySelector("[data-stage]").dataset.move)];
}"""


def measure() -> list[tuple[str, str, str]]:
    with serving() as server, chromium() as browser:
        return [
            (
                f"Animation with the CPU slowed {CPU_SLOWDOWN}×, {disks} disks",
                _watch(browser, f"{server.url}/en/present?disks={disks}&by=move"),
                "≥ 95%; no shift",
            )
            for disks in (4, 64)
        ]


def _watch(browser, url):
    with visit(browser, url) as page:
        devtools = page.context.new_cdp_session(page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
        start_autoplay(page, SPEED)
        shown, shift, moves = page.evaluate(WATCH, SECONDS)
    assert moves >= SECONDS, "the board was not playing"
    on_time = shown / (SECONDS * REFRESH_RATE)
    return f"{on_time:.1%} of display frames on time; layout shift {shift:.2g}"

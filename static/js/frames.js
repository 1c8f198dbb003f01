// A frame is a piece of the page that the server draws from an address. This file queues what
// the user asked of it, so that no press is lost on a slow link, and morphs in the replies.

const MAX_PRESSES = 32; // the server's limit for one address
const KEPT_REPLIES = 24;
const RETRY_MS = 700;
const TIMEOUT_MS = 5000;

const frames = new WeakMap();

export function frameOf(element) {
  const root = element?.closest("[data-frame]");
  if (root && !frames.has(root)) frames.set(root, new Frame(root));
  return frames.get(root);
}

class Frame {
  // Intents: {query} goes somewhere; {press} and {changes} go on from wherever the frame is.
  #waiting = [];
  #sent = [];
  #replies = new Map();
  #working = false;
  offline = false;

  constructor(root) {
    this.root = root;
    this.prefix = root.dataset.frame && `${root.dataset.frame}.`;
  }

  get idle() {
    return !this.#waiting.length;
  }

  /** This frame's own parameters in a link. */
  own(href) {
    const all = [...new URL(href, location).searchParams];
    return new URLSearchParams(all.filter(([name]) => name.startsWith(this.prefix)));
  }

  go(href, intent = {}) {
    // A dragged slider shows what is already on its way; any other jump makes that stale.
    this.#waiting = intent.dragged ? this.#waiting.filter((old) => this.#sent.includes(old)) : [];
    this.#waiting.push({ ...intent, query: this.own(href) });
    this.#work();
  }

  press(press, intent = {}) {
    this.#waiting.push({ ...intent, press });
    this.#work();
  }

  /** Takes from a link only what it would change, so that it undoes nothing still on its way. */
  change(href) {
    const [now, then] = [this.own(this.root.dataset.address), this.own(href)];
    const names = [...now.keys(), ...then.keys()].filter((name) =>
      now.get(name) !== then.get(name)
    );
    this.#waiting.push({ changes: names.map((name) => [name, then.get(name)]) });
    this.#work();
  }

  withdraw(test) {
    this.#waiting = this.#waiting.filter((intent) => !test(intent));
  }

  fetchAhead(presses) {
    for (const press of presses) {
      const link = this.#link(press);
      if (link) this.#fetch(this.own(link.getAttribute("href")));
    }
  }

  async #work() {
    if (this.#working) return;
    this.#working = true;
    try {
      while (!this.idle) await this.#sendWaiting();
    } finally {
      this.#working = false;
    }
  }

  async #sendWaiting() {
    const jump = this.#waiting.findLastIndex((intent) => intent.query);
    this.#waiting.splice(0, Math.max(jump, 0));
    const presses = [...this.#waiting, {}].findIndex((intent) => !intent.press);
    const sent = this.#sent = this.#waiting.slice(0, Math.min(presses || 1, MAX_PRESSES));
    const [reply] = await Promise.all([this.#fetch(this.#query(sent)), sent[0].after]);
    this.#sent = [];
    this.offline = !reply;
    if (!reply) {
      this.#notify(document.body.dataset.offline);
      return new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    if (!sent.every((intent) => this.#waiting.includes(intent))) return;
    this.#waiting.splice(0, sent.length);
    if (reply.ok) await this.#show(reply.text, sent);
    // The course has changed under this page. By now the address holds the step to come back to.
    if (reply.outdated) location.reload();
    if (reply.ok) return;
    const problem = new DOMParser().parseFromString(reply.text, "text/html").body.textContent;
    if (!sent[0].restoring) this.#notify(problem);
    this.#emit("refused", sent);
  }

  #query(intents) {
    if (intents[0].query) return intents[0].query;
    const query = this.own(this.root.dataset.address);
    if (intents[0].changes) {
      for (const [name, value] of intents[0].changes) {
        value === null ? query.delete(name) : query.set(name, value);
      }
      return query;
    }
    // One press follows its link, which may have been fetched ahead. More go in one request.
    const link = intents.length === 1 && this.#link(intents[0].press);
    if (link) return this.own(link.getAttribute("href"));
    query.set(`${this.prefix}do`, intents.map((intent) => intent.press).join());
    return query;
  }

  #link(press) {
    return this.root.querySelector(`a[data-action="${press}"], a[data-press="${press}"]`);
  }

  /** Resolves to nothing if the server is away. */
  #fetch(query) {
    const url = `${this.root.dataset.source}&${query}`;
    if (!this.#replies.has(url)) {
      if (this.#replies.size >= KEPT_REPLIES) {
        this.#replies.delete(this.#replies.keys().next().value);
      }
      this.#replies.set(url, request(url).catch(() => void this.#replies.delete(url)));
    }
    return this.#replies.get(url);
  }

  async #show(text, intents) {
    const focused = this.root.contains(document.activeElement);
    this.#emit("leaving", intents);
    await htmx.swap({ text, target: this.root, swap: "outerMorph", sourceElement: this.root });
    const lost = focused && !this.root.querySelector(":focus:not(:disabled, [hidden] *)");
    if (lost) this.root.focus({ preventScroll: true });
    this.#emit("shown", intents);
  }

  #notify(text) {
    const notice = this.root.querySelector(".notice");
    if (notice.textContent !== text) notice.textContent = text;
  }

  #emit(name, intents) {
    const detail = { frame: this, intents };
    this.root.dispatchEvent(new CustomEvent(`frame:${name}`, { bubbles: true, detail }));
  }
}

async function request(url) {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(url, { headers: { "HX-Request": "true" }, signal });
  if (response.status > 500) throw new Error("A proxy is answering for the server");
  return {
    ok: response.ok,
    outdated: response.headers.has("HX-Refresh"),
    text: await response.text(),
  };
}

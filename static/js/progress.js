// What the student has answered, kept in this browser only. See docs/architecture.md.

const KEY = "hanoi.progress.v1";

/** Maps "lesson/question" to {answer, solved}, and "lesson/" to {} once it has been opened. */
export function load() {
  try {
    const entries = Object.entries(JSON.parse(localStorage.getItem(KEY)));
    return new Map(entries.filter(([_, entry]) => entry?.constructor === Object));
  } catch {
    return new Map(); // storage is empty, blocked or damaged
  }
}

export function save(name, entry) {
  write(load().set(name, entry));
}

export function reset() {
  write(new Map());
}

function write(progress) {
  try {
    localStorage.setItem(KEY, JSON.stringify(Object.fromEntries(progress)));
  } catch {
    // Storage is blocked or full. The page works on, and remembers nothing.
  }
}

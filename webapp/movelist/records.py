"""Cutting a text into records, each of which may hold one move. Joined, they are the text."""

import re
from collections import Counter, defaultdict
from itertools import pairwise

from webapp.movelist.text import TOKEN, is_letter, is_word

_SAMPLE = 3000  # characters in which to look for a repeat
_LONGEST_REPEAT = 60  # tokens
_ONLY_PEGS = re.compile(r"[A-J\s,]*+")  # "AC AB CB" has nothing that repeats but its rhythm


def by_lines(text: str) -> list[str]:
    return text.splitlines(keepends=True)


def by_repeats(text: str) -> list[str]:
    """For moves that share a line or span several: cut at the stretch that keeps repeating."""
    lines = by_lines(text)
    pattern = _repeat_in(max(lines, key=len, default="")) or _repeat_in(text)
    if _ONLY_PEGS.fullmatch(text):
        pattern = r"[A-J]\W{0,9}+[A-J]"
    if not pattern:
        return []
    pieces = re.split(f"({pattern})", text)
    if not any("\n" in between.strip() for between in set(pieces[::2])):
        return pieces
    return [
        record
        for index, piece in enumerate(pieces)
        for record in ([piece] if index % 2 else by_lines(piece))
    ]


def line_of(records: list[str], index: int) -> int:
    return "".join(records[:index]).count("\n") + 1


def _repeat_in(text: str) -> str | None:
    """A regular expression for one turn of the repeat."""
    tokens = _both_ends(text)
    beats = _steadiest_beat(tokens)
    if not beats:
        return None
    period = beats.step
    counts = Counter(tokens)

    def repeats(index: int, model: int) -> bool:
        if not 0 <= index < len(tokens):
            return False
        token, other = tokens[index], tokens[model]
        if is_word(token) and is_word(other):  # a peg's name recurs; a prompt's last word does not
            return counts[token] > 1 or len(beats) == 3
        return _kind(token) == _kind(other)

    # A turn starts as early as the first turn allows and as late as the last turn demands.
    before = after = 0
    while before < period - 1 and repeats(beats[0] - before - 1, beats[1] - before - 1):
        before += 1
    while after < period - 1 and repeats(beats[-1] + after + 1, beats[-2] + after + 1):
        after += 1
    offsets = range(-min(before, period - 1 - after), after + 1)
    slots = [{tokens[beat + offset] for beat in beats} for offset in offsets]
    return r"\s{0,80}+".join(map(_expression, slots))


def _both_ends(text: str) -> list[str]:
    """The tokens of a text, less whole turns from the middle of a long one."""
    head = TOKEN.findall(text[:_SAMPLE])
    if len(text) <= _SAMPLE or not (beats := _steadiest_beat(head)):
        return head
    tail, beat = TOKEN.findall(text[-_SAMPLE:])[1:], head[beats[0]]
    return head[: beats[-2]] + tail[tail.index(beat) :] if beat in tail else head


def _steadiest_beat(tokens: list[str]) -> range:
    """The places of the token that recurs most often at an even distance."""
    places = defaultdict(list)
    for index, token in enumerate(tokens):
        places[token].append(index)
    best = range(0)
    for found in places.values():
        run = range(0)
        for earlier, later in pairwise(found):
            gap = later - earlier
            run = range(run.start if run and gap == run.step else earlier, later + 1, gap)
            most_of_them = len(run) >= 0.6 * len(found)
            if 3 <= gap <= _LONGEST_REPEAT and most_of_them and len(run) > len(best):
                best = run if _turns_match(tokens, run) else best
    return best


def _turns_match(tokens: list[str], beats: range) -> bool:
    """Whether the last two turns are alike but for the names of two pegs."""
    if len(beats) < 3:
        return False
    turns = zip(tokens[beats[-3] : beats[-2]], tokens[beats[-2] : beats[-1]], strict=True)
    differences = [turn for turn in turns if _kind(turn[0]) != _kind(turn[1])]
    if all(token.isdecimal() or is_letter(token) for token in tokens[beats[-2] : beats[-1]]):
        return False
    return len(differences) <= 2 and all(is_word(a) and is_word(b) for a, b in differences)


def _kind(token: str) -> str:
    return "0" if token.isdecimal() else "a" if is_letter(token) else token


def _expression(values: set[str]) -> str:
    if all(value.isdecimal() for value in values):
        return r"\d{1,9}+"
    if all(map(is_letter, values)):
        return r"[^\W\d]"
    longest_first = sorted(values, key=lambda value: (-len(value), value))
    return f"(?:{'|'.join(map(re.escape, longest_first))})"

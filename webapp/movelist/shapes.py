"""Records that share their wording and differ only in their slots have the same shape."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import combinations

from webapp.movelist.text import LARGE, is_letter, is_mark, is_word, tokens_of

NUMBER, NAME = "<number>", "<name>"
LONGEST_RECORD = 300  # characters; the rest of a longer one is not studied
_LONGEST_NAME = 4  # tokens
_COMPARED = 80  # the commonest wordings, among which names are sought

Tokens = tuple[str, ...]


@dataclass(eq=False)
class Shape:
    pattern: Tokens
    rows: dict[str, Tokens] = field(default_factory=dict)  # each different record, in order
    count: int = 0  # of records, repeats included

    def slots(self, kind: str) -> list[int]:
        return [index for index, token in enumerate(self.pattern) if token == kind]

    def column(self, slot: int) -> list[str]:
        return [row[slot] for row in self.rows.values()]


def shapes_of(counts: Counter[str], guess: bool) -> list[Shape]:
    """`guess` takes words for names by their place alone, for when none is seen to vary."""
    tokenised = {record: tokens_of(record.strip()[:LONGEST_RECORD]) for record in counts}
    wordings: Counter[Tokens] = Counter()
    for record, tokens in tokenised.items():
        wording = tuple(NUMBER if token.isdecimal() else token for token in tokens)
        wordings[wording] += counts[record]
    commonest = [wording for wording, _count in wordings.most_common(_COMPARED)]
    names = _guessed_names(wordings, commonest) if guess else _names(commonest)

    shapes: dict[Tokens, Shape] = {}
    for record, tokens in tokenised.items():
        if tokens:
            pattern, row = zip(*_slotted(tokens, names), strict=True)
            shape = shapes.setdefault(pattern, Shape(pattern))
            shape.rows[record] = row
            shape.count += counts[record]
    return list(shapes.values())


def _slotted(tokens: list[str], names: dict[str, list[Tokens]]) -> list[tuple[str, str]]:
    """Each part of a record, as it stands in the pattern and as it stands in the row."""
    parts, index = [], 0
    while index < len(tokens):
        token, length = tokens[index], 1
        for name in names.get(token, ()):
            if tuple(tokens[index : index + len(name)]) == name:
                parts.append((NAME, " ".join(name)))
                length = len(name)
                break
        else:
            if token.isdecimal():
                parts.append((NUMBER, str(min(int(token), LARGE))))
            else:
                parts.append((NAME if is_letter(token) else token.lower(), token))
        index += length
    return parts


def _names(wordings: list[Tokens]) -> dict[str, list[Tokens]]:
    """Three or more phrases that stand in for one another are names: left, middle, right.

    They are listed under their first word, longest first.
    """
    families: dict[Tokens, set[Tokens]] = {}
    for one, other in combinations(wordings, 2):
        if swapped := _only_difference(one, other):
            family = set(swapped).union(*(families.get(name, ()) for name in swapped))
            families |= dict.fromkeys(family, family)
    found = {name for name, family in families.items() if len(family) >= 3}
    names = defaultdict(list)
    for name in sorted(found, key=len, reverse=True):
        if len(name) == 1 or not all((word,) in found for word in name):
            names[name[0]].append(name)
    return names


def _guessed_names(counts: Counter[Tokens], wordings: list[Tokens]) -> dict[str, list[Tokens]]:
    """The two names in sentences that end "X to Y" or "peg X to peg Y"."""
    sentences = [wording for wording in wordings if len(wording) >= 3]
    if not sentences:
        return {}
    alike = [wording for wording in sentences if wording[:-6] == sentences[0][:-6]]
    alike = [wording for wording in alike if len(wording) == len(sentences[0])]
    if sum(counts[wording] for wording in alike) < 3 and NUMBER not in sentences[0]:
        return {}
    names = {
        name
        for wording in alike
        for name in (wording[-1], wording[-4 if wording[-5:-4] == wording[-2:-1] else -3])
    }
    return {name: [(name,)] for name in names if is_word(name)}


def _only_difference(one: Tokens, other: Tokens) -> tuple[Tokens, Tokens] | None:
    start = _shared_start(one, other)
    end = _shared_start(one[start:][::-1], other[start:][::-1])
    first, second = one[start : len(one) - end], other[start : len(other) - end]
    if start + end and _may_be_name(first) and _may_be_name(second):
        return None if set(first) & set(second) else (first, second)
    return None


def _shared_start(one: Tokens, other: Tokens) -> int:
    differences = (index for index, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differences, min(len(one), len(other)))


def _may_be_name(phrase: Tokens) -> bool:
    if len(phrase) == 1:
        return not is_mark(phrase[0])
    return 1 < len(phrase) <= _LONGEST_NAME and all(map(is_word, phrase))

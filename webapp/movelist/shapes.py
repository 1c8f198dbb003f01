"""Records that share their wording and differ only in their slots have the same shape."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field

from webapp.movelist.text import LARGE, NAME, NUMBER, Tokens, is_letter, tokens_of

NameFinder = Callable[[Counter[Tokens]], set[Tokens]]


@dataclass(eq=False)
class Shape:
    pattern: Tokens
    rows: dict[str, Tokens] = field(default_factory=dict)  # each different record, in order
    count: int = 0  # of records, repeats included

    def slots(self, kind: str) -> list[int]:
        return [index for index, token in enumerate(self.pattern) if token == kind]

    def column(self, slot: int) -> list[str]:
        return [row[slot] for row in self.rows.values()]


def shapes_of(counts: Counter[str], find_names: NameFinder) -> list[Shape]:
    tokenised = {record: tokens_of(record) for record in counts}
    wordings: Counter[Tokens] = Counter()
    for record, tokens in tokenised.items():
        wording = tuple(NUMBER if token.isdecimal() else token for token in tokens)
        wordings[wording] += counts[record]
    names = defaultdict(list)  # under their first word, longest first
    for name in sorted(find_names(wordings), key=len, reverse=True):
        names[name[0]].append(name)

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

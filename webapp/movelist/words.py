"""Which words of a text are the names of pegs, with no knowledge of its language."""

from collections import Counter
from itertools import combinations

from webapp.movelist.layouts import Layout
from webapp.movelist.text import NAME, NUMBER, Tokens, is_mark, is_word
from webapp.puzzle.rules import MIN_PEGS

_COMPARED = 80  # the commonest wordings, among which names are sought
_LONGEST_NAME = 4  # tokens
_FARTHEST_APART = 6  # tokens from one peg to the other


def names_by_exchange(wordings: Counter[Tokens]) -> set[Tokens]:
    """Three or more phrases that stand in for one another are names: left, middle, right."""
    families: dict[Tokens, set[Tokens]] = {}
    for one, other in combinations(_commonest(wordings), 2):
        if swapped := _only_difference(one, other):
            family = set(swapped).union(*(families.get(name, ()) for name in swapped))
            families |= dict.fromkeys(family, family)
    found = {name for name, family in families.items() if len(family) >= 3}
    return {name for name in found if len(name) == 1 or not all((word,) in found for word in name)}


def names_by_place(wordings: Counter[Tokens]) -> set[Tokens]:
    """The words in the two likeliest places of the commonest sentence.

    A faulty program may never put a third name in a slot, or even a second.
    """
    sentences = [wording for wording in _commonest(wordings) if _places(wording)]
    if not sentences:
        return set()
    model = sentences[0]

    def alike(first: int, second: int) -> list[Tokens]:
        return [
            wording
            for wording in sentences
            if len(wording) == len(model)
            and wording[:first] == model[:first]
            and wording[first + 1 : second] == model[first + 1 : second]
            and wording[second + 1 :] == model[second + 1 :]
        ]

    def likelihood(pair: tuple[int, int]) -> tuple[int, ...]:
        found = alike(*pair)
        sources, targets = ({wording[place] for wording in found} for place in pair)
        return len(found), _change_places(sources, targets), *_look(model, *pair), *reversed(pair)

    pair = max(_places(model), key=likelihood)
    found = alike(*pair)
    if sum(wordings[wording] for wording in found) < 3 and NUMBER not in model:
        return set()
    return {(wording[place],) for wording in found for place in pair if is_word(wording[place])}


def behave_as_pegs(layout: Layout, moves: int) -> bool:
    """Whether words that were picked by their place can be trusted without asking."""
    if layout.kind != NAME or layout.source is None or len(layout.names) > MIN_PEGS:
        return False
    sources, targets = map(layout.shape.column, layout.peg_slots)
    if _change_places(set(sources), set(targets)):
        return True
    pairs = list(zip(sources, targets, strict=True))
    disks = layout.disks or [0] * len(pairs)
    # "Source to Target" and "source -> target" stand out from their sentence.
    first, second = layout.peg_slots
    link = layout.shape.column(first + 1)[0]
    if layout.has_arrow or (link.islower() and all(name[0].isupper() for name in layout.names)):
        # Unlike a count of tests or a trace of calls, moves start at the top disk and repeat it.
        return len(set(pairs)) > 1 or (disks[0] == min(disks) and 1 < len(set(disks)) < moves)
    ending = layout.shape.pattern[second + 1 :]
    return (
        layout.link[: len(ending)] == ending  # "x to y" or "x peg to y peg" ends the sentence
        and moves >= 7
        and (moves + 1).bit_count() == 1  # as many as a recursion prints
        # A word that each disk keeps may be its direction: "Move disk 1 to the left".
        and len(set(zip(disks, pairs, strict=True))) > len(set(disks))
    )


def _change_places(sources: set[str], targets: set[str]) -> bool:
    return len(sources | targets) > 1 and not sources.isdisjoint(targets)


def _commonest(wordings: Counter[Tokens]) -> list[Tokens]:
    return [wording for wording, _count in wordings.most_common(_COMPARED)]


def _places(wording: Tokens) -> list[tuple[int, int]]:
    """The pairs of places that could hold a move's pegs."""
    places = [place for place, token in enumerate(wording) if token[0].isalpha()]
    return [
        (first, second)
        for first, second in combinations(places, 2)
        if second - first <= _FARTHEST_APART and NUMBER not in wording[first:second]
    ]


def _look(wording: Tokens, first: int, second: int) -> tuple[bool, ...]:
    """Signs of two pegs, best first: "rod x to rod y", "X to Y", "x rod to y rod", "x to y"."""
    joined = second - first > 1
    return (
        joined and first > 0 and wording[first - 1] == wording[second - 1],
        joined and first > 0 and wording[first][0].isupper() and wording[second][0].isupper(),
        joined and wording[first + 1 : first + 2] == wording[second + 1 : second + 2],
        second - first == 2,
    )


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

"""How another shape of the text is related to the main one."""

from dataclasses import replace
from itertools import pairwise

from webapp.movelist.layouts import Layout
from webapp.movelist.shapes import Shape
from webapp.movelist.text import NAME, NUMBER, is_word

_END_OF_PROMPT = {":", "?", ">", "=", "-"}


def extension(main: Layout, shape: Shape, before: set[str]) -> Layout | None:
    """The main layout, if the shape is the main one but for a prompt, a label or a remark."""
    label = max(0, min(*main.peg_slots, main.target if main.disk is None else main.disk) - 3)
    core, pattern = main.shape.pattern[label:], shape.pattern
    places = [i for i in range(len(pattern) - len(core) + 1) if pattern[i : i + len(core)] == core]
    if not places:
        return None
    shift = places[-1]
    if any(map(is_word, core)):
        # One more peg makes it a call or a drawing, or a second move.
        beyond = pattern[shift + len(core) :]
        fits = len(places) == 1 and (main.kind == NUMBER or NAME not in beyond)
    else:
        prompted = shift + len(core) == len(pattern) and pattern[shift - 1] in _END_OF_PROMPT
        fits = prompted and shape.count == 1 and before.issuperset(shape.rows)

    def shifted(slot: int | None) -> int | None:
        return None if slot is None else slot + shift - label

    layout = Layout(shape, shifted(main.source), main.target + shift - label, shifted(main.disk))
    return layout if fits and layout.names & main.names else None


def with_the_same_pegs(main: Layout, layouts: list[Layout]) -> Layout | None:
    names = main.names
    fitting = [layout for layout in layouts if layout.kind == main.kind and layout.names & names]
    if main.source is None or not fitting:
        return None
    best = max(fitting, key=lambda layout: (layout.link == main.link, shares_link(main, layout)))
    return replace(best, unexplained=True) if len(best.names - names) > 1 else best


def shares_link(main: Layout, other: Layout) -> bool:
    return other.link == main.link or not set(other.link).isdisjoint(main.link)


def is_cut_short(main: Shape, shape: Shape) -> bool:
    """The last token may itself be cut: "Move disk 3 fr"."""
    *whole, last = shape.pattern
    following = main.pattern[len(whole) :]
    starts_so = main.pattern[: len(whole)] == tuple(whole)
    return starts_so and bool(following) and following[0].startswith(last)


def starts_alike(main: Shape, shape: Shape) -> bool:
    if is_cut_short(main, shape):
        return shape.pattern != (NUMBER,)  # a count above the moves
    return main.pattern[:3] == shape.pattern[:3] and any(map(is_word, main.pattern[:3]))


def take_turns(records: list[str], used: list[Layout], second: Layout) -> bool:
    turn = {record: 0 for layout in used for record in layout.shape.rows}
    turn |= dict.fromkeys(second.shape.rows, 1)
    turns = [turn[record] for record in records if record in turn]
    # A drawing before and after each move alternates too, but has no wording.
    is_sentence = not second.unexplained and (second.is_worded or turns[0] == 0)
    return is_sentence and turns[0] == turns[-1] and all(a != b for a, b in pairwise(turns))

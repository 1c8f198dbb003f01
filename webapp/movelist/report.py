"""What the student is told: the verdict, how the text was read, and where to watch it."""

from dataclasses import dataclass, field

from webapp import wording
from webapp.i18n import _, ngettext, number
from webapp.movelist.judge import Outcome, Verdict
from webapp.movelist.listing import Listing
from webapp.movelist.readings import Reading, meaning, quoted
from webapp.movelist.records import line_of
from webapp.puzzle.rules import Position, after, top_move
from webapp.puzzle.splits import is_proved_minimum

WINDOW = 1000  # moves that are replayed, so that they fit in an address
_MOST_QUOTED = 5


@dataclass(frozen=True)
class Report:
    verdict: Verdict
    summary: str
    moves: int = 0  # all that were read, those after a fault included
    first_illegal: int | None = None
    disks: int | None = None
    pegs: int | None = None
    source: str | None = None
    target: str | None = None
    fault_line: tuple[int, str] | None = None
    reading: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    choices: tuple[tuple[str, str], ...] = ()  # key and label
    stage: dict[str, str] = field(default_factory=dict)


def unreadable(reason: str) -> Report:
    example = _("Lines such as “Move disk 1 from A to C”, “A -> C” or “1 3” can be read.")
    return Report(Verdict.UNREADABLE, f"{reason} {example}")


def question(reason: str, readings: list[Reading]) -> Report:
    choices = tuple((reading.key, reading.label) for reading in readings)
    advice = _("Choose a reading, or print each move like “Move disk 1 from A to C”.")
    return Report(Verdict.UNREADABLE, f"{reason} {advice}", choices=choices)


def judged(
    text: str, listing: Listing, outcome: Outcome, disks_given: bool, pegs_given: bool
) -> Report:
    listed = outcome.listed
    fault_line = _fault_line(text, outcome) if outcome.refusal else None
    return Report(
        verdict=outcome.verdict,
        summary=_summary(outcome, fault_line[0] if fault_line else 0),
        moves=len(listed.moves),
        first_illegal=outcome.legal + 1 if outcome.refusal else None,
        disks=outcome.disks,
        pegs=listed.pegs,
        source=listed.source,
        target=outcome.target,
        fault_line=fault_line,
        reading=_how_it_was_read(outcome, disks_given, pegs_given),
        warnings=_warnings(text, listing, listed.reading),
        stage=_stage(outcome),
    )


def _quote(text: str, records: list[str], place: int) -> tuple[int, str]:
    """A record's line number, and the line as printed unless the record is only a part of it."""
    line, record = line_of(records, place), records[place]
    is_line = record.count("\n") == record.endswith("\n") and (
        place == 0 or records[place - 1].endswith("\n")
    )
    if is_line and (record.endswith("\n") or place == len(records) - 1):
        record = text.split("\n", line)[line - 1]
    return line, quoted(record)


def _fault_line(text: str, outcome: Outcome) -> tuple[int, str]:
    reading = outcome.listed.reading
    return _quote(text, reading.records, reading.place_of(outcome.legal + 1))


def _summary(outcome: Outcome, line: int) -> str:
    if outcome.refusal:
        where = _(
            "Move {move}, on line {line}, breaks a rule.",
            move=number(outcome.legal + 1),
            line=number(line),
        )
        return f"{where} {wording.refusal(outcome.position, *outcome.refusal)}"
    if outcome.verdict is Verdict.UNFINISHED:
        return ngettext(
            "After {n} legal move the tower does not stand whole on another peg.",
            "After {n} legal moves the tower does not stand whole on another peg.",
            outcome.legal,
        )
    solved = ngettext(
        "The tower goes from {source} to {target} in {n} legal move.",
        "The tower goes from {source} to {target} in {n} legal moves.",
        outcome.legal,
        source=outcome.listed.source,
        target=outcome.target,
    )
    return f"{solved} {_comparison(outcome)}"


def _comparison(outcome: Outcome) -> str:
    excess, fewest = outcome.legal - outcome.fewest, number(outcome.fewest)
    if is_proved_minimum(outcome.listed.pegs):
        if excess <= 0:
            return _("That is the minimum.")
        return ngettext(
            "That is {n} move more than the minimum of {fewest}.",
            "That is {n} moves more than the minimum of {fewest}.",
            excess,
            fewest=fewest,
        )
    if excess <= 0:
        return _("No shorter solution is known: the best known count is {fewest}.", fewest=fewest)
    return ngettext(
        "That is {n} move more than the best known count of {fewest}.",
        "That is {n} moves more than the best known count of {fewest}.",
        excess,
        fewest=fewest,
    )


def _how_it_was_read(outcome: Outcome, disks_given: bool, pegs_given: bool) -> tuple[str, ...]:
    listed, reading = outcome.listed, outcome.listed.reading
    sentences = [meaning(layout) for layout in reading.layouts[:_MOST_QUOTED]]
    if reading.key != "plain" and reading.label not in sentences:
        sentences.append(reading.label)
    renamed = sorted(listed.letters.items(), key=lambda item: item[1])
    if any(name != letter for name, letter in renamed):
        names = ", ".join(f"{name} → {letter}" for name, letter in renamed)
        sentences.append(_("The pegs have these letters on the board: {names}.", names=names))
    if listed.from_zero and not reading.largest_first:
        sentences.append(_("The text numbers its disks from 0, so its disk 0 is disk 1 here."))
    if disks_given:
        sentences.append(_("The number of disks was given: {count}.", count=outcome.disks))
    else:
        sentences.append(_("The number of disks was inferred: {count}.", count=outcome.disks))
    if pegs_given:
        sentences.append(_("The number of pegs was given: {count}.", count=listed.pegs))
    else:
        sentences.append(_("The number of pegs was inferred: {count}.", count=listed.pegs))
    return tuple(sentences)


def _warnings(text: str, listing: Listing, reading: Reading) -> tuple[str, ...]:
    shapes = [layout.shape for layout in listing.used + listing.aside] + listing.broken
    suspects = {record for shape in shapes for record in shape.rows}
    records, span = reading.records, range(len(reading.records))[reading.span]
    if len(span) == len(records) and suspects <= reading.printed.keys():
        return ()
    unused = [
        place
        for place, record in enumerate(records)
        if record in suspects and not (record in reading.printed and place in span)
    ]
    warnings = []
    for place in unused[:_MOST_QUOTED]:
        line, quote = _quote(text, records, place)
        warnings.append(
            _("Line {line} looks like a move but was not used: “{text}”", line=line, text=quote)
        )
    if len(unused) > _MOST_QUOTED:
        warnings.append(
            ngettext(
                "{n} more line looks like a move but was not used.",
                "{n} more lines look like moves but were not used.",
                len(unused) - _MOST_QUOTED,
            )
        )
    return tuple(warnings)


def _stage(outcome: Outcome) -> dict[str, str]:
    listed = outcome.listed
    opens_at_end = outcome.verdict in (Verdict.ILLEGAL, Verdict.UNFINISHED)
    skipped = max(0, outcome.legal - WINDOW) if opens_at_end else 0
    shown = range(skipped, min(outcome.legal, skipped + WINDOW))
    written = [outcome.sources[index] + listed.moves[index][2] for index in shown]
    if outcome.refusal:
        move, named = outcome.refusal.move, listed.moves[outcome.legal][0]
        written.append(f"{'' if named is None else named}{move.source}{move.target}")
    stage = {
        "disks": str(outcome.disks),
        "pegs": str(listed.pegs),
        "source": listed.source,
        "target": outcome.target,
        "moves": "".join(written),
        "step": str(len(written) if opens_at_end else 0),
    }
    if skipped:
        stage |= {"position": _position_before(outcome, skipped), "skipped": str(skipped)}
    return stage


def _position_before(outcome: Outcome, index: int) -> Position:
    """Taking back a window of moves is quicker than playing all the others again."""
    position = outcome.position
    for undone in reversed(range(index, outcome.legal)):
        source, target = outcome.sources[undone], outcome.listed.moves[undone][2]
        position = after(position, top_move(position, target, source))
    return position

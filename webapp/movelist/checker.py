"""From a text to a verdict, or to a question where the text does not settle it."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain

from webapp.i18n import _
from webapp.movelist import report
from webapp.movelist.judge import Outcome, Verdict, judge
from webapp.movelist.listing import Listing, TooVaried, find_listing
from webapp.movelist.naming import Unreadable, translate
from webapp.movelist.no_moves import is_program_or_crash, why_no_moves
from webapp.movelist.readings import Reading, other_readings, plain_reading
from webapp.movelist.report import Report
from webapp.movelist.text import NUMBER, as_displayed, is_word, without_noise
from webapp.parameters import BadParameter, one_of, whole_number_from
from webapp.puzzle.rules import MAX_DISKS, MAX_PEGS, MIN_PEGS

_WORST_FIRST = (Verdict.ILLEGAL, Verdict.UNFINISHED, Verdict.SOLVED, Verdict.OPTIMAL)
_BEYOND_CHANCE = 5  # legal moves


def check(
    text: str, disks: int | None = None, pegs: int | None = None, reading: str | None = None
) -> Report:
    """Judge a program's output. `reading` is the key of a choice that an earlier report offered."""
    if disks is not None and not 1 <= disks <= MAX_DISKS:
        raise BadParameter("disks", disks, whole_number_from(1, MAX_DISKS))
    if pegs is not None and not MIN_PEGS <= pegs <= MAX_PEGS:
        raise BadParameter("pegs", pegs, whole_number_from(MIN_PEGS, MAX_PEGS))
    text = as_displayed(text)
    try:
        return _check(text, disks, pegs, reading)
    except Unreadable as error:
        return report.unreadable(str(error))
    except TooVaried:
        return report.unreadable(
            _("The text has too many different lines. Leave out everything but the moves.")
        )


def _check(text: str, disks: int | None, pegs: int | None, key: str | None) -> Report:
    listing = find_listing(without_noise(text))
    if not listing or (not key and is_program_or_crash(text, listing)):
        raise Unreadable(why_no_moves(text))
    plain = plain_reading(listing)
    others = other_readings(listing, plain)
    outcome = judge(translate(_chosen(key, plain, others) if key else plain, pegs), disks)

    if not key and not _is_beyond_doubt(listing, outcome):
        rivals = [rival for rival in _outcomes(others, disks, pegs) if _is_better(rival, outcome)]
        if rivals:
            reason = _("The text can be read in more than one way, and the verdict depends on it.")
            return report.question(reason, [plain, *(rival.listed.reading for rival in rivals)])
        if _is_unsure(listing, outcome, pegs):
            return report.question(_("It is not clear which parts of the text are moves."), [plain])
    return report.judged(text, listing, outcome, bool(disks), bool(pegs))


def _chosen(key: str, plain: Reading, others: Iterator[Reading]) -> Reading:
    readings = {reading.key: reading for reading in chain([plain], others)}
    if key not in readings:
        raise BadParameter("reading", key, one_of(", ".join(readings)))
    return readings[key]


def _outcomes(readings: Iterator[Reading], disks: int | None, pegs: int | None) -> list[Outcome]:
    outcomes = []
    for reading in readings:
        with suppress(Unreadable):
            outcomes.append(judge(translate(reading, pegs), disks))
    return outcomes


def _is_beyond_doubt(listing: Listing, outcome: Outcome) -> bool:
    """A misread text is not a shortest solution by chance, unless that is very short."""
    enough = outcome.legal >= (7 if listing.doubtful else 3)
    return outcome.verdict is Verdict.OPTIMAL and enough and listing.main.source is not None


def _is_better(rival: Outcome, plain: Outcome) -> bool:
    """Whether another reading makes so much more sense that the student may have meant it."""
    if rival.legal < 3 or rival.disks == 1:
        return False
    if len(rival.listed.moves) < len(plain.listed.moves) and rival.legal <= plain.legal:
        return rival.verdict is Verdict.OPTIMAL  # any legal list has legal parts
    gain = _WORST_FIRST.index(rival.verdict) - _WORST_FIRST.index(plain.verdict)
    return gain > 0 or (gain == 0 and rival.legal >= plain.legal + _BEYOND_CHANCE)


def _is_unsure(listing: Listing, outcome: Outcome, pegs: int | None) -> bool:
    letters = outcome.listed.letters
    # A fourth word may be a slip, such as None, or another form of one of the three.
    odd_name = not pegs and len(set(letters.values())) > MIN_PEGS and any(map(is_word, letters))
    return listing.doubtful or odd_name or _may_be_a_heading(listing, outcome)


def _may_be_a_heading(listing: Listing, outcome: Outcome) -> bool:
    """One or two lines show no repeated shape, and "Hanoi from A to C" names two pegs too."""
    main = listing.main
    if listing.count >= 3 or (main.shape.count == 2 and main.is_worded):
        return False
    if main.shape.count == 1 and any(map(is_word, main.shape.pattern)):
        # Disk 1 is named beside its pegs, as the 1 of "Lab 1: Hanoi from A to C" is not.
        beside = main.disk is not None and min(abs(main.disk - at) for at in main.peg_slots) <= 3
        if not beside or main.disks != [1]:
            return True
    alone = sum(not record.isspace() for record in listing.records) == listing.count
    few_numbers = len(main.shape.slots(NUMBER)) <= 3  # a disk and two pegs
    return outcome.verdict is not Verdict.OPTIMAL and not (alone and few_numbers)

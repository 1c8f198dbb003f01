"""The manual's examples load, and are marked as it says."""

import re
from pathlib import Path

import pytest

from webapp import ROOT
from webapp.course.loader import LISTINGS, MAX_LESSON_BYTES, read_lesson
from webapp.course.marking import mark, solution
from webapp.parameters import BadParameter

MANUAL = (ROOT / "docs/lesson-format.md").read_text(encoding="utf-8")
EXAMPLES = "\n".join(re.findall(r"^````markdown\n(.*?)^````$", MANUAL, re.M | re.S))


def load(data):
    reading = read_lesson(data, Path("01-a.md"), "a")
    assert reading.problems == ()
    return reading.lesson


LESSON = load(EXAMPLES.encode())


def test_the_examples_load():
    assert LESSON.title == "Who is waiting?"
    assert LESSON.summary.startswith("A call that asks for help does not end. It waits")
    kinds = [type(block).__name__ for block in LESSON.blocks[:5]]
    assert kinds == ["Prose", "Board", "Question", "Listing", "Notes"]
    board = LESSON.boards["three-disks"]
    assert (board.settings.move, board.settings.show) == (4, ("board", "tree", "stack"))
    assert board.caption == '<p>Disk <span class="chip d3">3</span> has just moved.</p>'


def test_the_manual_states_the_limit_and_the_listings():
    assert f"{MAX_LESSON_BYTES // 1000} KB" in MANUAL
    assert all(f"`{name}`" in MANUAL for name in LISTINGS)


@pytest.mark.parametrize(
    "saved",
    [
        EXAMPLES.replace("\n", "\r\n").encode("utf-8-sig"),
        EXAMPLES.replace("\n", "\r\n").encode("utf-16"),
        EXAMPLES.replace("\n", "\n\n").encode(),
        EXAMPLES.replace("\n", " \n").encode(),
        EXAMPLES.replace("\n  ", "\n\t").encode(),
        re.sub(r"(?m)^```.+|^ *\w+:|\[x\]", lambda found: found[0].upper(), EXAMPLES).encode(),
    ],
    ids=["bom", "utf-16", "blank lines", "trailing spaces", "tabs", "capitals"],
)
def test_other_ways_of_saving_read_the_same(saved):
    assert load(saved) == LESSON


@pytest.mark.parametrize("question", LESSON.questions.values(), ids=LESSON.questions)
def test_the_solution_is_right(question):
    assert mark(question, solution(question)).right


@pytest.mark.parametrize(
    ("name", "given", "right", "said", "feedback", "move"),
    [
        ("five-disks", " 3 1\xa0", True, "31", "Twice 15", 31),
        ("five-disks", "30", False, "30", "One move", 30),
        ("five-disks", "1,023", False, "1,023", "The four", 31),
        ("five-disks", "1\u202f023", False, "1,023", "The four", 31),
        ("first-move", "ab", True, "A → B", "Now C", 1),
        ("first-move", "AC", False, "A → C", "Then", 1),
        ("first-move", "BC", False, "B → C", "Peg B is empty", None),
    ],
)
def test_marks(name, given, right, said, feedback, move):
    result = mark(LESSON.questions[name], given)
    assert (result.right, result.said, result.reveal and result.reveal.move) == (right, said, move)
    assert result.feedback.startswith(f"<p>{feedback}")


def test_an_order_speaks_of_the_first_line_put_too_early():
    proof = LESSON.questions["proof"]
    base, hypothesis, step = proof.order
    assert proof.answers[base].plain == "One disk takes 2^1−1 moves."
    assert mark(proof, solution(proof)).feedback == "<p>Base, hypothesis, step.</p>"
    assert mark(proof, f"{base},{step},{hypothesis}").feedback.startswith("<p>This line uses")
    assert mark(proof, f"{hypothesis},{step},{base}").feedback.startswith("<p>Begin with")


@pytest.mark.parametrize(
    ("name", "given"),
    [
        *(("open-calls", given) for given in ("", "2", "-1")),
        *(("five-disks", given) for given in ("", "3,1", "3.1", "²", "9" * 5000)),
        *(("first-move", given) for given in ("", "A", "AD", "ABC")),
        *(("proof", given) for given in ("", "0,1", "0,1,1", "0,1,x")),
    ],
    ids=lambda value: value[:10],
)
def test_what_is_no_answer_is_refused(name, given):
    with pytest.raises(BadParameter):
        mark(LESSON.questions[name], given)

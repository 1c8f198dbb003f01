"""What a report says, and when it asks."""

import pytest

from tests.movelist.programs import SENTENCE, Style, recursion
from webapp.movelist import check, decode
from webapp.parameters import BadParameter

THREE = recursion(3)
RIGHT = Style(SENTENCE).print(THREE, 3)


def printed(line, names="ABC", moves=THREE, **options):
    return Style(line, names, **options).print(moves, 3)


def test_a_fault_is_named_by_move_line_and_rule():
    report = check("Disks? 2\n\n101. disk 1: x -> y\n102. disk 2: x -> y\n103. disk 1: y -> z\n")
    assert report.summary.startswith("Move 2, on line 4, breaks a rule. Disk 2 cannot go on disk 1")
    assert (report.moves, report.fault_line) == (3, (4, "102. disk 2: x -> y"))
    assert report.reading[1:] == (
        "The pegs have these letters on the board: x → A, y → B, z → C.",
        "The number of disks was inferred: 2.",
        "The number of pegs was inferred: 3.",
    )
    assert report.stage == {
        "disks": "2",
        "pegs": "3",
        "source": "A",
        "target": "C",
        "moves": "AB2AB",
        "step": "2",
    }


@pytest.mark.parametrize(
    ("pegs", "comparison"),
    [
        (3, "That is the minimum."),
        (4, "That is 2 moves more than the minimum of 5."),
        (5, "That is 2 moves more than the best known count of 5."),
    ],
)
def test_the_excess(pegs, comparison):
    summary = check(RIGHT, pegs=pegs).summary
    assert summary == f"The tower goes from A to C in 7 legal moves. {comparison}"


def test_given_disks_are_not_second_guessed():
    assert check(RIGHT, disks=4).verdict == "unfinished"
    assert check(RIGHT, disks=2).first_illegal == 4


def test_a_tower_that_comes_home_is_unfinished():
    assert check("A B\nA C\nB C\nC B\nC A\nB A").verdict == "unfinished"


def test_a_line_like_a_move_is_never_dropped_in_silence():
    assert check(f"Taking 3 disks from A to C\n{RIGHT}\nMove disk 1 fr").warnings == (
        "Line 1 looks like a move but was not used: “Taking 3 disks from A to C”",
        "Line 9 looks like a move but was not used: “Move disk 1 fr”",
    )


@pytest.mark.parametrize(
    "text",
    [
        "AC AB CB AC BA BC AC",
        "A->C, A->B, C->B,\nA->C, B->A, B->C,\nA->C",
        "1 1 2\n2 1 3\n3 1 4\n2 3 4\n1 2 4",
        "red -> green\nred -> blue\nred -> gold\nblue -> gold\ngreen -> gold",
        "z levé na prostřední\nz levé na pravou\nz prostřední na pravou\n"
        "z levé na prostřední\nz pravé na levou\nz pravé na prostřední\nz levé na prostřední",
        printed("Move {i} of 7: {s} -> {t}"),
        printed("Step {i:,}: " + SENTENCE, moves=recursion(11)),
        f"def hanoi(n, a, b, c):\n    hanoi(n - 1, a, c, b)\n{RIGHT}",
    ],
    ids=range(8),
)
def test_unusual_but_clear(text):
    assert check(text).verdict == "optimal"


@pytest.mark.parametrize(
    ("text", "key", "verdict"),
    [
        (printed("Move disk {d} to {t} from {s}"), "target-first", "optimal"),
        (printed("Move disk {d} to {t} from {s}"), "plain", "illegal"),
        (printed("Move 1 disk from {s} to {t}"), "top-disk", "optimal"),
        (printed("Move {d} to {t}", "123"), "disk-to-peg", "optimal"),
        (printed("{s} {t} {d}", "123"), "slots-2", "optimal"),
        (printed("{t} {s} {d}", "012"), "slots-2-target-first", "optimal"),
        (printed(SENTENCE, moves=[(4 - d, s, t) for d, s, t in THREE]), "largest-first", "optimal"),
        (f"{printed(SENTENCE, moves=recursion(2))}\nNow three:\n{RIGHT}", "part-2", "optimal"),
        ("Move disk 1 from source to target", "plain", "optimal"),
        ("Move a disk from left to right\n" * 7, "plain", "illegal"),
    ],
    ids=range(10),
)
def test_an_unclear_text_is_asked_about(text, key, verdict):
    asked = check(text)
    assert (asked.verdict, asked.stage) == ("unreadable", {})
    assert key in dict(asked.choices)
    assert check(text, reading=key).verdict == verdict


@pytest.mark.parametrize("disks", [None, 1, 3])
@pytest.mark.parametrize(
    "heading",
    [
        "Tower of Hanoi from A to C",
        "Solving Tower of Hanoi with 3 disks from A to C",
        "Lab 1: Hanoi from A to C",
        "Hanoi: A -> C",
        "汉诺塔从A到C",
        "Moving 3 disks from A to C\nMoved 3 disks from A to C",
    ],
)
def test_a_heading_is_no_solution(heading, disks):
    assert check(heading, disks).verdict == "unreadable"


@pytest.mark.parametrize(
    "text",
    [
        "A -> C",
        "1\n1 3",
        "Move disk 1 from rod A to rod C",
        "Tower of Hanoi from A to C\nMove disk 1 from A to C\nTotal moves: 1",
    ],
)
def test_one_move_solves_one_disk(text):
    report = check(text)
    assert (report.verdict, report.moves, report.disks) == ("optimal", 1, 1)


def test_one_move_of_three_disks_is_unfinished():
    assert check("Move disk 1 from A to C", disks=3).verdict == "unfinished"


@pytest.mark.parametrize(
    ("line", "names", "orders", "first_illegal"),
    [
        (SENTENCE, "Source/Helper/Destination", ("012", "012"), 2),
        (SENTENCE, "left/middle/right", ("012", "210"), 2),
        (SENTENCE, "left/middle/right", ("021", "012"), 3),
        ("{s} -> {t}", "left/middle/right", ("021", "021"), 3),
        ("Přesuň disk z {s} na {t}", "levá/prostřední/pravá", ("021", "012"), 3),
        ("Disk {d} from {s} peg to {t} peg", "left/middle/right", ("012", "210"), 2),
        ("- disk: {d}\n  from: {s}\n  to: {t}", "left/middle/right", ("021", "012"), 3),
    ],
)
def test_a_named_peg_that_never_changes(line, names, orders, first_illegal):
    report = check(printed(line, names, recursion(3, *orders)))
    assert (report.verdict, report.first_illegal, report.moves) == ("illegal", first_illegal, 7)
    read_as = report.reading[0].partition("”")[2].rstrip(".").split()
    assert {read_as[-4], read_as[-1]} <= set(names.split("/"))


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(f"Move disk {d} to the {('left', 'right')[d % 2]}" for d, _s, _t in THREE),
        printed("Disk {d} has been moved"),
        printed("Disk {d} goes to the {t}", "left/middle/right", recursion(2)),
        printed("円盤{d}を{s}から{t}へ移動", "左中右", recursion(3, "021", "012")),
        "Welcome to the Tower of Hanoi\n" * 7,
        "\n".join(f"Solving Tower of Hanoi for {n} disks" for n in (3, 2, 1, 1, 2, 1, 1)),
    ],
    ids=range(6),
)
def test_other_words_are_not_taken_for_pegs(text):
    assert check(text).verdict == "unreadable"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (" \n", "The text is empty."),
        ("Hello, world", "No moves were found."),
        ('printf("Move disk 1 from %c to %c", a, b);', "This looks like a program."),
        ("java.lang.StackOverflowError", "The program seems to have crashed"),
        (RIGHT.replace("disk 3", "disk 99"), "The text seems to use more than 64 disks"),
        ("\n".join(f"{n:b}".replace("1", "x") for n in range(30_000)), "The text has too many"),
    ],
    ids=range(6),
)
def test_unreadable_says_why_and_gives_an_example(text, reason):
    report = check(text)
    assert report.verdict == "unreadable"
    assert report.summary.startswith(reason)
    assert "Move disk 1 from A to C" in report.summary


def test_more_pegs_than_were_given():
    summary = check("A B\nA C\nA D\nC D\nB D", pegs=3).summary
    assert summary.startswith("The text names more than 3 pegs: A, B, C, D.")


@pytest.mark.parametrize("bad", [{"disks": 0}, {"disks": 65}, {"pegs": 2}, {"reading": "up"}])
def test_bad_parameters(bad):
    with pytest.raises(BadParameter) as raised:
        check(RIGHT, **bad)
    assert [raised.value.name] == list(bad)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1250"])
def test_encodings(encoding):
    text = printed("Přesuň disk {d} z kolíku {s} na kolík {t}")
    assert decode(text.encode(encoding)) == text

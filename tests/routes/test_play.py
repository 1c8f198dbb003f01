import pytest


def test_plain_links_solve_the_puzzle(visit):
    page = visit("/en/play?disks=2").press(*"ABACBC")
    assert (page.position(), page.mark("distance")) == ("CC", "0")
    assert page.text(".advice") == "Solved in 3 moves, with none wasted."


@pytest.mark.parametrize(
    ("taps", "rule"), [("ACAC", "a larger disk may never lie on a smaller"), ("ACB", "B is empty")]
)
def test_an_illegal_move_is_refused_by_its_rule(visit, taps, rule):
    page = visit("/en/play").press(*taps)
    assert (page.position(), page.mark("move")) == ("CAA", "1")
    assert rule in page.text(".narration")
    assert page.one(".refused")
    assert page.press("back").position() == "AAA"


def test_undo_redo_and_a_new_branch(visit):
    undone = visit("/en/play?moves=ACAB").press("back")
    assert undone.position() == "CAA"
    assert undone.press("next").position() == "CBA"
    assert undone.press("C", "B").mark("address") == "?moves=ACCB"
    assert undone.press("restart").mark("moves") == "0"


def test_a_scrambled_start_has_its_own_minimum(visit):
    page = visit("/en/play?disks=6").press("scramble")
    assert len(set(page.position())) > 1
    assert page.text(".tally") == f"Move 0 minimum {page.mark('distance')}"


def test_a_hint_gives_its_reasons(visit):
    assert visit("/en/play").press("hint").text(".advice") == (
        "Disk 3 must reach C, so disks 1–2 must first reach B. "
        "Disk 2 must reach B, so disk 1 must first reach C. "
        "Disk 1 must reach C, and nothing is in its way: move it from A."
    )


@pytest.mark.parametrize(("query", "moves"), [("position=BAA", 7), ("pegs=4&disks=8", 33)])
def test_finish_it_for_me_takes_the_shortest_way(visit, query, moves):
    end = visit(f"/en/play?{query}").press("finish", "end")
    assert (end.mark("move"), end.mark("distance")) == (str(moves), "0")
    assert "The solver took over after move 0" in end.text(".advice")


def test_past_the_searched_size_there_is_no_hint_and_the_page_says_why(visit):
    page = visit("/en/play?pegs=4&disks=9").press("hint")
    assert page.mark("distance") is None
    assert "only up to 8 disks" in page.text(".advice")


def test_a_tower_on_the_other_peg_is_noticed(visit):
    page = visit("/en/play?disks=2&moves=ACABCB")
    assert "it stands on B, and the goal is C" in page.text(".narration")


def test_the_review_marks_where_the_attempt_left_the_shortest_path(visit):
    page = visit("/en/play?disks=2&moves=ACCBACBAAC")
    assert page.texts(".advice a") == ["1", "4"]
    assert "That is a detour" in page.follow(".advice a").text(".narration")

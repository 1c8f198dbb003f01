import pytest

from tests.puzzle.oracles import distances_to
from webapp.puzzle.splits import best_park, fewest_moves, is_proved_minimum


@pytest.mark.parametrize(
    ("pegs", "most_disks"), [(3, 7), (4, 7), (5, 6), (6, 5), (7, 4), (8, 4), (9, 3), (10, 3)]
)
def test_totals_equal_breadth_first_search(pegs, most_disks):
    for disks in range(most_disks + 1):
        assert fewest_moves(disks, pegs) == distances_to("C", disks, pegs)["A" * disks]


def test_dudeneys_cheeses():
    assert [fewest_moves(cheeses, 4) for cheeses in (8, 10, 21)] == [33, 49, 321]


@pytest.mark.parametrize(
    ("pegs", "moves", "fewest_left_unparked"),
    [
        (3, 18_446_744_073_709_551_615, 1),
        (4, 18_433, 10),
        (5, 1535, 21),
        (6, 673, 29),
        (7, 479, 35),
        (8, 385, 36),
        (9, 351, 28),
        (10, 313, 36),
    ],
)
def test_known_totals_and_splits_of_64_disks(pegs, moves, fewest_left_unparked):
    assert fewest_moves(64, pegs) == moves
    assert best_park(64, pegs) == 64 - fewest_left_unparked


def test_only_three_and_four_pegs_are_proved():
    assert [pegs for pegs in range(3, 11) if is_proved_minimum(pegs)] == [3, 4]

import random

import pytest

from tests.puzzle.oracles import ENDS, Board, played, position_by_formula
from webapp.puzzle.simple_rule import SimpleRule, circle_for


@pytest.mark.parametrize("disks", range(1, 7))
@pytest.mark.parametrize(("source", "target"), ENDS)
def test_a_step_reached_directly_is_the_one_reached_by_playing(disks, source, target):
    rule, board = SimpleRule(disks, circle_for(disks, source, target)), Board(source * disks)
    assert rule.moment(0).position == board.position
    for number, move in enumerate(rule, 1):
        board.move(*move)
        moment = rule.moment(rule.step_of_move(number))
        assert (moment.moves_made, moment.move, moment.position) == (number, move, board.position)
    assert board.position == target * disks


@pytest.mark.parametrize("disks", [63, 64])
def test_any_move_of_a_huge_tower_agrees_with_the_closed_formula(disks):
    rule, chance = SimpleRule(disks, circle_for(disks, "A", "C")), random.Random(disks)
    for made in (1, 2**62, rule.moves, *(chance.randint(1, rule.moves) for _ in range(100))):
        moment, before = rule.moment(made), position_by_formula(disks, made - 1)
        assert moment.position == position_by_formula(disks, made) == played(before, [moment.move])


@pytest.mark.parametrize(("disks", "wrong_circle"), [(3, "ABC"), (4, "ACB")])
def test_the_wrong_direction_builds_the_tower_on_the_spare(disks, wrong_circle):
    assert played("A" * disks, SimpleRule(disks, wrong_circle)) == "B" * disks

"""Frame–Stewart: how many disks to park, and what the whole job then costs.

To move a tower, park its smaller disks on a spare peg, move the rest without that peg, and
fetch the parked ones. On three pegs all but one must be parked, which is the classic recursion.
"""

from functools import cache

# The caches here are bounded by the limits on disks and pegs.


@cache
def fewest_moves(disks: int, pegs: int) -> int:
    if disks <= 1:
        return disks
    return split_cost(disks, pegs, best_park(disks, pegs))


def split_cost(disks: int, pegs: int, parked: int) -> int:
    return 2 * fewest_moves(parked, pegs) + fewest_moves(disks - parked, pegs - 1)


@cache
def best_park(disks: int, pegs: int) -> int:
    """The cheapest number of disks to park; of tied splits, the one that parks most."""
    if pegs == 3:
        return disks - 1
    return min(range(disks - 1, 0, -1), key=lambda parked: split_cost(disks, pegs, parked))


def is_proved_minimum(pegs: int) -> bool:
    """Bousch proved four pegs in 2014. For five or more the count is only the best known."""
    return pegs <= 4

"""Sets of questions made from the solver. A seed gives the same set in every language."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from random import Random
from typing import NamedTuple

from markupsafe import Markup, escape

from webapp.course.answers import displayed, shuffle
from webapp.course.model import Answer, Block, Board, Lesson, Question
from webapp.i18n import _, language, ngettext
from webapp.puzzle.calls import Call
from webapp.puzzle.moments import Moment, Run
from webapp.puzzle.rules import Move, legal_moves
from webapp.stage.scenes import scene_of
from webapp.stage.settings import Settings

SIZES = range(3, 7)


class _Tower(NamedTuple):
    settings: Settings
    run: Run

    def at_move(self, move: int) -> Moment:
        return self.run.moment(self.run.step_of_move(move))

    def move(self, number: int) -> Move:
        made = self.at_move(number).move
        assert made
        return made

    def moves_of(self, disk: int) -> range:
        """The numbers of the moves that take this disk."""
        return range(2 ** (disk - 1), self.run.moves + 1, 2**disk)

    def showing(self, **values: object) -> Settings:
        return self.settings.overridden(values)


# A maker is told which of its kind's two turns this is, so that it can ask two different things.
_Maker = Callable[[_Tower, Random, int], tuple[Settings, Question]]


def practice_set(seed: int) -> Lesson:
    random = Random(f"practice/{seed}")
    makers: list[_Maker] = [_next_move, _next_call, _stack, _which_disk]
    sizes = {maker: random.sample(SIZES, 2) for maker in makers}
    blocks: list[Block] = []
    for index, maker in enumerate(makers * 2):
        turn = index // len(makers)
        settings, question = maker(_tower(sizes[maker][turn], random), random, turn)
        board = Board(f"b{index + 1}", settings)
        question = replace(question, name=f"q{index + 1}", board=board.name)
        if question.kind == "choice":
            places = shuffle(len(question.answers), f"practice/{seed}/{question.name}")
            question = replace(question, answers=displayed(question.answers, places))
        blocks += board, question
    summary = _("Eight questions on moves, calls and the stack.")
    return Lesson("practice", language().code, _("Practice"), summary, tuple(blocks))


def _tower(disks: int, random: Random) -> _Tower:
    source, target = random.sample("ABC", 2)
    settings = Settings.read(
        {"disks": disks, "source": source, "target": target, "show": "board", "controls": "none"}
    )
    return _Tower(settings, scene_of(settings).run)


def _next_move(tower: _Tower, random: Random, turn: int) -> tuple[Settings, Question]:
    made = random.randrange(1 + turn, tower.run.moves, 2)
    position, last, right = tower.at_move(made).position, tower.move(made), tower.move(made + 1)

    def feedback(move: Move) -> str:
        if move == right:
            return _("The call with n = {disk} is ready to move its largest disk.", disk=move.disk)
        if (move.source, move.target) == (last.target, last.source):
            return _("That is legal, but it only takes back the last move.")
        if move.disk == last.disk:
            return _("Disk 1 has just moved. A shortest solution never moves it twice in a row.")
        return _("The right disk, but the wrong peg: disk 1 always circles the same way.")

    answers = tuple(
        _answer(f"{move.source} → {move.target}", move == right, feedback(move), _pegs(move))
        for move in legal_moves(position, 3)
    )
    prompt = ngettext(
        "The tower is going from {source} to {target} by the shortest way, and {n} move has been "
        "made. Make the next move.",
        "The tower is going from {source} to {target} by the shortest way, and {n} moves have "
        "been made. Make the next move.",
        made,
        source=tower.settings.source,
        target=tower.settings.goal,
    )
    reveal = tower.showing(move=made + 1, show="board stack")
    question = Question("", "move", _paragraph(prompt), None, answers, reveal=reveal)
    return tower.showing(move=made), replace(question, position=position, pegs="ABC")


def _next_call(tower: _Tower, random: Random, turn: int) -> tuple[Settings, Question]:
    disk = random.randint(3, tower.settings.disk_count)
    moving = tower.at_move(random.choice(tower.moves_of(disk)))
    call, entered, _part = moving.stack[-1]
    first, second = (_written(part) for part in call.parts if isinstance(part, Call))
    source, target, spare = call.source, call.target, call.spares
    if turn == 0:
        step, right, other = entered, first, second
        prompt = _("The call {call} has just begun. Which call does it make next?")
        why = _("The smaller disks must first get out of the way, onto the spare peg.")
        why_not = _("That call comes later: it fetches the smaller disks from the spare peg.")
        unshrunk = _call(disk, source, spare, target)
    else:
        step, right, other = moving.step, second, first
        prompt = _("The call {call} has just moved its largest disk. Which call does it make next?")
        why = _("The smaller disks wait on the spare peg, and must now follow to the target.")
        why_not = _("That call has already returned. Its caller goes on from where it paused.")
        unshrunk = _call(disk, spare, target, source)
    options = {
        right: why,
        other: why_not,
        unshrunk: _("A helper must get a smaller problem, or the calls would never end."),
        _call(disk - 1, source, target, spare): _(
            "The pegs change roles from call to call: a helper never has its caller's job."
        ),
    }
    text = escape(prompt).format(call=_code(_written(call)))
    reveal = tower.showing(step=step + 1, show="board stack code")
    return tower.showing(step=step, show="board code"), _choice(text, options, right, reveal)


def _stack(tower: _Tower, random: Random, turn: int) -> tuple[Settings, Question]:
    disks = tower.settings.disk_count
    move = random.choice(tower.moves_of(random.randint(max(2, disks - 2), disks - 1)))
    calls = [entry.call for entry in tower.at_move(move).stack]
    root, returned = calls[0], calls[-1].parts[0]
    assert isinstance(returned, Call)
    right = _chain(calls)
    options = {
        right: _("Each call waits for its helper, and the last one makes the move."),
        _chain(calls[-1:]): _("That call makes the move, but its callers are still waiting."),
        _chain([*calls, returned]): _("The last of these has returned, so it has left the stack."),
        " › ".join(_call(call.disks, root.source, root.target, root.spares) for call in calls): _(
            "The sizes are right, but each call has its own source, target and spare."
        ),
    }
    prompt = _(
        "We run {call}. While move {move} is being made, which calls are on the stack, "
        "from the first to the newest?"
    )
    text = escape(prompt).format(call=_code(_written(root)), move=move)
    reveal = tower.showing(move=move, show="board stack")
    return tower.settings, _choice(text, options, right, reveal)


def _which_disk(tower: _Tower, random: Random, turn: int) -> tuple[Settings, Question]:
    disks = tower.settings.disk_count
    # Disk 1 makes half of all moves, which would reward guessing it.
    disk = random.randint(2, disks - 1)
    move = random.choice(tower.moves_of(disk))
    feedback = {
        disk - 1: _("That is the number of zeros that end {move} in binary. Add one.", move=move),
        1: _("Disk 1 makes the odd-numbered moves, and {move} is even.", move=move),
        disks: _("The largest disk moves only once, at move {move}.", move=2 ** (disks - 1)),
        disk: _(
            "In binary, {move} is {binary}. Its last 1 stands in place {disk} from the right.",
            move=move,
            binary=f"{move:b}",
            disk=disk,
        ),
    }
    answers = tuple(_answer(str(n), n == disk, why, str(n)) for n, why in feedback.items())
    prompt = _(
        "This tower goes from {source} to {target} by the shortest way. Disk 1 is the smallest. "
        "Which disk does move {move} take?",
        source=tower.settings.source,
        target=tower.settings.goal,
        move=move,
    )
    otherwise = _("Halve {move} until it is odd. Each halving means one disk larger.", move=move)
    reveal = tower.showing(move=move, show="board counter")
    return tower.settings, Question(
        "", "number", _paragraph(prompt), None, answers, _paragraph(otherwise), reveal
    )


def _choice(prompt: str, options: Mapping[str, str], right: str, reveal: Settings) -> Question:
    answers = tuple(
        replace(_answer(option, option == right, feedback), text=_code(option))
        for option, feedback in options.items()
    )
    return Question("", "choice", _paragraph(prompt), None, answers, reveal=reveal)


def _answer(text: str, right: bool, feedback: str, value: str = "") -> Answer:
    return Answer(escape(text), value, right, _paragraph(feedback), plain=text)


def _pegs(move: Move) -> str:
    return move.source + move.target


def _call(disks: int, source: str, target: str, spare: str) -> str:
    return f"hanoi({disks}, {source}, {target}, {spare})"


def _written(call: Call) -> str:
    return _call(call.disks, call.source, call.target, call.spares)


def _chain(calls: list[Call]) -> str:
    return " › ".join(map(_written, calls))


def _code(text: str) -> Markup:
    """Each call apart, so that a chain of them can wrap between calls only."""
    return Markup(" › ").join(Markup("<code>{}</code>").format(call) for call in text.split(" › "))


def _paragraph(text: str) -> Markup:
    return Markup("<p>{}</p>").format(text)

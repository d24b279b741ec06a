"""The preparatory phase's secrets: choosing codes, and guessing the enemy's."""

from collections.abc import Sequence

from whitecell.engine import names
from whitecell.engine.errors import OrderError
from whitecell.engine.orders import words
from whitecell.engine.orders.order import Args, Order
from whitecell.engine.orders.slots import Option, Pick
from whitecell.engine.rules.play import Prompt, Step
from whitecell.games.east_west.maps.sheets import ENEMY, SEATS, SIDES, Side
from whitecell.games.east_west.preparation.ciphers import BROKEN, CODES, fitting, reply
from whitecell.games.east_west.prompts import prompt
from whitecell.games.east_west.standing import ASK
from whitecell.games.east_west.standing import CODES as NEW_CODES
from whitecell.games.east_west.state import CODE_KINDS, Code, CodeKind, Guess, Play, SeatView, State

CODE_OPTIONS = tuple(map(Option, CODES))
CODE_ALIASES = {"defence": ("defense",)}


def to_choose(state: State, side: Side) -> list[CodeKind]:
    return [kind for kind in CODE_KINDS if state.codes[side][kind].open]


def to_guess(state: State, side: Side) -> list[CodeKind]:
    return [kind for kind in CODE_KINDS if state.codes[ENEMY[side]][kind].guessable]


def free_old_codes(play: Play) -> None:
    """EW-6: a broken code has to stand for the turn of its breaking and the next."""
    for codes in play.state.codes.values():
        for code in codes.values():
            code.open |= code.broken is not None and play.state.turn >= code.broken + play.data.code_lasts


class ChooseCodes(Step, tag="ChooseCodes"):
    def waiting(self, state: State) -> Sequence[str]:
        return [side for side in SIDES if to_choose(state, side)]

    def prompt(self, view: SeatView) -> Prompt:
        kinds = to_choose(view.state, SEATS[view.seat])
        codes = f"{names.listing(kinds)} code{'s' * (len(kinds) > 1)}"
        ask = f"You may replace your broken {codes}" if _may_keep(view) else f"Choose your secret {codes}"
        return prompt(view, "code", f"{ask}: three different digits from 1 to 9.")

    def standing(self, view: SeatView) -> str | None:
        return "code random" if _may_keep(view) and NEW_CODES.of(view.standing) != ASK else None

    def run(self, play: Play) -> None:
        for codes in play.state.codes.values():
            for code in codes.values():
                code.guessable = code.broken is None


class ReplaceCodes(ChooseCodes, tag="ReplaceCodes"):
    """Out of turn, so the enemy keeps the guesses that it had in hand, and gains none."""

    guessable: list[tuple[Side, CodeKind]]

    def run(self, play: Play) -> None:
        for side, kind in self.guessable:
            play.state.codes[side][kind].guessable = True


def release(play: Play, left: State) -> None:
    """After a rewind, a code that has been broken since may be replaced."""
    state = play.state
    codes = {(side, kind): state.codes[side][kind] for side in SIDES for kind in CODE_KINDS}
    for (side, kind), code in codes.items():
        later = left.codes[side][kind]
        # Only a broken code can be changed, so one that differs later was broken in between.
        changed = left.turn >= state.turn and later.digits not in ("", code.digits)
        seen = changed or ((later.broken or later.open) and later.digits == code.digits)
        if seen and code.digits and not (code.broken or code.open):
            code.open = True
            play.say(f"{side.title()}'s {kind} code has been seen, so it may be replaced.", "EW-6")
    if any(code.open for code in codes.values()) and not isinstance(play.stack[-1], ChooseCodes):
        play.push(ReplaceCodes([key for key, code in codes.items() if code.guessable]))


class Prepare(Step, tag="Prepare"):
    """Both sides guess, and share out their transport points, at the same time."""

    def waiting(self, state: State) -> Sequence[str]:
        return [side for side in SIDES if to_guess(state, side) or side in state.allocating]

    def prompt(self, view: SeatView) -> Prompt:
        side, transport = SEATS[view.seat], view.data.transport
        if kinds := to_guess(view.state, side):
            return prompt(view, "guess", f"Guess the enemy's {' code and '.join(kinds)} code.")
        sectors = names.listing(transport.sectors)
        return prompt(
            view, "control", f"Share {transport.points[side]} transport points among the {sectors}."
        )


def history(code: Code, positional: bool) -> str:
    """The guesses at a code, and what they leave."""
    tried = ", ".join(f"{each.guess} [{each.reply}]" for each in code.guesses) or "no guess yet"
    left = len(fitting(code.guesses, positional))
    return f"{tried} · " + ("broken" if code.broken else f"{left} still {'fits' if left == 1 else 'fit'}")


def _may_keep(view: SeatView) -> bool:
    return all(code.digits for code in view.state.codes[SEATS[view.seat]].values())


def _kinds(kinds: Sequence[CodeKind]) -> list[Option]:
    return [Option(kind, f"{kind.title()} code", aliases=CODE_ALIASES.get(kind, ())) for kind in kinds]


def _check_digits(view: SeatView, args: Args) -> None:
    # The refusal leaves the digits out, and so does its example: they may be a slip away from the secret.
    if args["digits"] not in CODES:
        raise OrderError("A code is three different digits from 1 to 9, with no 0.", "EW-4")


def _set(play: Play, side: Side, kind: CodeKind, digits: str) -> None:
    replaced = play.state.codes[side][kind].digits
    play.state.codes[side][kind] = Code(digits)
    play.tell(side, f"Your {kind} code is {digits}.", "EW-4")
    if replaced:
        play.say(f"{side.title()} changes its {kind} code, and the search starts again.", "EW-6", "minor")
    elif not to_choose(play.state, side):
        play.say(f"{side.title()} has chosen its codes.", "EW-4", "minor")


def _choose_at_random(play: Play, seat: str, args: Args) -> None:
    side = SEATS[seat]
    for kind in to_choose(play.state, side):
        _set(play, side, kind, play.dice.draw(list(CODES), side, f"{kind} code"))


def _keep(play: Play, seat: str, args: Args) -> None:
    for code in play.state.codes[SEATS[seat]].values():
        code.open = False
    play.say(f"{seat.title()} keeps its codes.", "EW-6", "minor")


def _guess(play: Play, seat: str, args: Args) -> None:
    enemy, kind, digits = ENEMY[SEATS[seat]], args["code"], args["digits"]
    code = play.state.codes[enemy][kind]
    marks = reply(code.digits, digits, play.data.options.positional_codes)
    code.guesses.append(Guess(digits, marks))
    code.guessable = False
    play.reveal()
    play.say(f"{seat.title()} tries {digits} on {enemy.title()}'s {kind} code: [{marks}].", "EW-5", "minor")
    if marks == BROKEN:
        code.broken = play.state.turn
        until = play.state.turn + play.data.code_lasts - 1
        play.say(
            f"{enemy.title()}'s {kind} code is broken, and must stand to the end of turn {until}.",
            "EW-6",
            news="story",
        )


def _not_choosable(view: SeatView, args: Args, kind: str) -> OrderError:
    return OrderError(
        f"Your {kind} code is set. It can change only on the second turn after it is broken.", "EW-6"
    )


def _not_guessable(view: SeatView, args: Args, kind: str) -> OrderError:
    return OrderError(f"You have no guess left at the {kind} code this turn.", "EW-5")


def _digits(ask: str) -> words.Code[SeatView]:
    return words.Code(name="digits", ask=ask, options=lambda view, args: CODE_OPTIONS)


ORDERS = (
    Order(
        verb="code random",
        label="Random codes",
        help="Let the dice choose your codes.",
        rule="EW-4",
        step=ChooseCodes,
        apply=_choose_at_random,
    ),
    Order(
        verb="code",
        label="Choose a code",
        help="Set your attack or defence code, in secret.",
        rule="EW-4",
        step=ChooseCodes,
        slots=(
            Pick(
                name="code",
                one_word=True,
                ask="Which code?",
                options=lambda view, args: _kinds(to_choose(view.state, SEATS[view.seat])),
                known=lambda view: _kinds(CODE_KINDS),
                why_not=_not_choosable,
            ),
            _digits("Three different digits, 1 to 9"),
        ),
        check=_check_digits,
        apply=lambda play, seat, args: _set(play, SEATS[seat], args["code"], args["digits"]),
    ),
    Order(
        verb="done",
        label="Keep the broken code",
        help="Leave your broken code as it is for this turn.",
        rule="EW-6",
        step=ChooseCodes,
        when=_may_keep,
        apply=_keep,
    ),
    Order(
        verb="guess",
        label="Guess a code",
        help="Try three digits on the enemy's attack or defence code.",
        rule="EW-5",
        step=Prepare,
        slots=(
            Pick(
                name="code",
                one_word=True,
                ask="Which of the enemy's codes?",
                options=lambda view, args: _kinds(to_guess(view.state, SEATS[view.seat])),
                known=lambda view: _kinds(CODE_KINDS),
                why_not=_not_guessable,
            ),
            _digits("Your guess: three different digits, 1 to 9"),
        ),
        check=_check_digits,
        apply=_guess,
        weight=10,
    ),
)

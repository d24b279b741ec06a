"""The nuclear exchange: WW3-19 to WW3-21."""

from whitecell.engine.errors import OrderError
from whitecell.engine.names import counted, listing
from whitecell.engine.orders.order import Args, Order
from whitecell.engine.orders.slots import Option, Pick
from whitecell.engine.orders.standing import Standing
from whitecell.engine.rules.play import Prompt
from whitecell.games.ww3.data import ENEMY, SIDES, Data
from whitecell.games.ww3.hands import from_hand
from whitecell.games.ww3.spoils import target_options
from whitecell.games.ww3.state import Play, SeatView, gain, lose, own, spend
from whitecell.games.ww3.turns import Turn, next_turn, pass_turn
from whitecell.games.ww3.victory import check_victory

TOKEN = "token"
TARGETS = ("ground", "air", "naval", "superpower")
NUKES = Standing(
    "nukes",
    "Nuclear exchange",
    {"ask": "Ask me", "hold": "Hold fire, and ask me only if fired on", "never": "Always hold fire"},
)
_NUKE_CARDS = from_hand(lambda view, args: "nuke")


class NuclearTurn(Turn, tag="NuclearTurn"):
    def prompt(self, view: SeatView) -> Prompt:
        if not weapons(view, {}):
            return Prompt(
                "nuke", "You have no nuke to fire. You are asked anyway, so that the enemy cannot tell."
            )
        return Prompt(
            "nuke",
            "Fire a nuke, or hold fire. A nuke destroys one enemy token of your choice, but will "
            f"likely give the enemy a nuke. {chances(view.data, 'armageddon')} in 36 ends the world, and "
            "nobody wins.",
        )

    def standing(self, view: SeatView) -> str | None:
        setting, fired_on = NUKES.of(view.standing), view.state.sides[ENEMY[self.side]].fired_today
        return "pass" if setting == "never" or (setting == "hold" and not fired_on) else None


def chances(data: Data, result: str) -> int:
    """Out of 36."""
    return sum(6 - abs(roll - 7) for roll, other in data.escalation.items() if other == result)


def weapons(view: SeatView, args: Args) -> list[Option]:
    tokens = own(view).tokens["nuke"]
    token = Option(TOKEN, "A nuke token", f"You have {tokens}", ("nuke token",))
    return [token] * bool(tokens) + list(_NUKE_CARDS["options"](view, args))


def _why_not(view: SeatView, args: Args, name: str) -> OrderError:
    if name == TOKEN:
        return OrderError("You have no nuke token.", "WW3-21")
    error: OrderError = _NUKE_CARDS["why_not"](view, args, name)
    return error


def _preview(view: SeatView, args: Args) -> str:
    def share(result: str) -> str:
        return f"{chances(view.data, result) / 36:.0%}"

    return (
        f"This destroys one enemy {args['target']} token, and any win of yours will be dirty.\n"
        f"The enemy gains a nuke token: {share('escalation')}. "
        f"Both sides gain 1 to 6: {share('major escalation')}. "
        f"A dud: {share('dud')}. Armageddon, and nobody wins: {share('armageddon')}."
    )


def _fire(play: Play, side: str, args: Args) -> None:
    firer, enemy = play.state.sides[side], ENEMY[side]
    firer.fired_today = firer.ever_fired = True
    if args["weapon"] == TOKEN:
        lose(play, side, "nuke")
    else:
        spend(play, side, [args["weapon"]])
        play.reveal()
    dice = [play.dice.roll(side, "escalation") for _ in range(2)]
    result = play.data.escalation[sum(dice)]
    weapon = "a nuke token" if args["weapon"] == TOKEN else args["weapon"]
    play.say(
        f"{SIDES[side]} fires {weapon} at {SIDES[enemy]} {args['target']}", "WW3-19", "heading", news="story"
    )
    totals = listing([str(roll) for roll, other in play.data.escalation.items() if other == result], "or", 11)
    why = f"Two dice give {result} on {totals} (WW3-20): a chance of {chances(play.data, result) / 36:.0%}."
    play.say(f"The roll is {dice[0]} + {dice[1]} = {sum(dice)}: {result}.", "WW3-20", news="turn", why=why)
    next_turn(play)
    if result == "armageddon":
        play.finish([], "Armageddon. Nobody wins.", "WW3-27")
    elif result != "dud":
        play.say(f"{lose(play, enemy, args['target'])}.", "WW3-19", news="turn")
        _escalate(play, side, result)
        check_victory(play)


def _escalate(play: Play, firer: str, result: str) -> None:
    if result == "escalation":
        play.say(f"{gain(play, ENEMY[firer], 'nuke')}.", "WW3-20")
    elif result == "major escalation":
        for side in (firer, ENEMY[firer]):
            count = play.dice.roll(side, "nuke tokens")
            play.say(f"A die gives {counted(count, 'token')}: {gain(play, side, 'nuke', count)}.", "WW3-20")


STEPS = (NuclearTurn,)
ORDERS = (
    Order(
        verb="nuke",
        aliases=("fire", "play"),
        label="Fire a nuke",
        help="Fire a nuke card, or “token”, at one kind of enemy token.",
        rule="WW3-19",
        step=NuclearTurn,
        slots=(
            Pick(
                name="weapon",
                ask="Fire a nuke",
                kind="card",
                options=weapons,
                known=lambda view: [Option(TOKEN), *_NUKE_CARDS["known"](view)],
                why_not=_why_not,
            ),
            Pick(
                name="target",
                ask="At what?",
                word="at",
                options=lambda view, _: target_options(view, TARGETS),
            ),
        ),
        preview=_preview,
        apply=_fire,
        weight=0.3,
    ),
    Order(
        verb="pass", label="Hold fire", help="Fire no nuke.", rule="WW3-19", step=NuclearTurn, apply=pass_turn
    ),
)

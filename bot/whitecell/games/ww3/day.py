"""A day of war, from logistics (WW3-8) to the next dawn."""

from whitecell.engine.rules.play import Step
from whitecell.games.ww3.contests import Contest
from whitecell.games.ww3.data import PACT
from whitecell.games.ww3.events import EventTurn
from whitecell.games.ww3.nuclear import NuclearTurn
from whitecell.games.ww3.operations import Operations
from whitecell.games.ww3.state import CONTESTS, Play, draw

DAY = (*CONTESTS, "nuclear", "event", "operations")


class Phase(Step, tag="Phase"):
    name: str

    def run(self, play: Play) -> None:
        play.state.phase = self.name
        if self.name in CONTESTS:
            play.push(Contest())
        elif self.name == "operations":
            play.push(Operations())
        else:
            play.push(NuclearTurn(PACT) if self.name == "nuclear" else EventTurn(PACT))


class Dawn(Step, tag="Dawn"):
    def run(self, play: Play) -> None:
        state, crisis = play.state, play.data.crisis
        state.day += 1
        play.say(f"Day {state.day}", tone="heading")
        for name, side in state.sides.items():
            side.plans, side.paused, side.seen = {}, [], None
            side.routed, side.fired_today, side.air_lost_today = False, False, 0
            short = crisis.sabotage_cards if side.sabotaged and state.day <= crisis.sabotage_days else 0
            drawn = draw(play, name, play.data.war.logistics_draw - short, "WW3-8")
            play.say(f"{drawn}{', hampered by sabotage' if short else ''}.", "WW3-6" if short else "WW3-8")
        play.push(*map(Phase, DAY), Dawn())


STEPS = (Phase, Dawn)

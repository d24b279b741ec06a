"""DX-34: one national advantage a round, and after them the atom bomb."""

from whitecell.engine.rules.play import Step
from whitecell.games.deluxe.data import USA
from whitecell.games.deluxe.state import GameWorld, Play
from whitecell.kits.areas.data import read_forces


class NationalAdvantages(Step, tag="NationalAdvantages"):
    def run(self, play: Play) -> None:
        world, state, bomb = GameWorld.of(play), play.state, play.data.missions.atom_bomb
        for name, each in play.data.advantages.items() if play.data.options.advantages else ():
            if each.round == state.round and world.in_game(each.power) and name not in state.advantages:
                state.advantages.append(name)
                play.say(f"{name}: {each.about}", "DX-34")
                if world.owner(capital := play.data.powers[each.power].capital) == each.power:
                    world.add(capital, each.power, read_forces(each.forces))
        if state.round == bomb.round and world.owner(bomb.home) == USA:
            state.bomb = bomb.home
            play.say(f"The atom bomb is ready in {bomb.home}.", "DX-35")

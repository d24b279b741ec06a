"""What a power gives up by leaving a phase."""

from whitecell.kits.areas.situation import AreaView
from whitecell.kits.areas.state import BUY
from whitecell.kits.areas.world import World


def unspent(view: AreaView, action: object = None) -> str | None:
    """Small change, too little for any unit that fights, is not worth a question."""
    world, seat = World.of(view), view.seat
    if world.state.phase != BUY or not world.has_government(seat):
        return None
    money = world.nation(seat).money
    kinds = (kind for kind in world.for_sale(seat) if world.data.units[kind].attack)
    if not any(world.worth(seat, kind) <= money for kind in kinds):
        return None
    return f"This ends your buying with {money} IPC unspent. You keep it, but can buy no more this turn."


def unused(view: AreaView, action: object) -> str | None:
    return " ".join(World.of(view).forfeits(view.seat)) or None

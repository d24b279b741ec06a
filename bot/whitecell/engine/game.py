"""What a game gives the engine. Only methods that take a `Play` or the bare state ever see a secret."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any, Generic, NamedTuple

from whitecell.engine.names import counted
from whitecell.engine.orders.forms import Form
from whitecell.engine.orders.order import Order
from whitecell.engine.orders.parser import resolve, split_lines
from whitecell.engine.orders.slots import Option
from whitecell.engine.resources import RULES
from whitecell.engine.rules.adjustables import Adjustables
from whitecell.engine.rules.log import Loss
from whitecell.engine.rules.migrations import Migration
from whitecell.engine.rules.play import D, Play, S, SeatView, Step
from whitecell.engine.rules.search import Search
from whitecell.engine.scenes.scene import Scene


class Reference(NamedTuple):
    """Something that `/rules` can find: a rule, a card, a unit."""

    title: str
    text: str
    rule: str | None = None
    values: tuple[str, ...] = ()
    """The paths in the game's data whose numbers the text repeats as prose."""
    words: tuple[str, ...] = ()
    """What else it is looked up by."""


class Score(NamedTuple):
    """How the sides stand, for the report of a finished game."""

    round: int
    measure: str
    """What `points` counts, such as `Income`."""
    points: Mapping[str, float]
    forces: Mapping[str, float]
    point_worth: float
    """In forces, for telling who leads."""
    colours: Mapping[str, str]


class Bidding(NamedTuple):
    """What a bid is counted in."""

    unit: str
    units: str
    most: int
    terms: str
    """What becomes of it, in a sentence or two."""

    def amount(self, count: int) -> str:
        return counted(count, self.unit, self.units)


class UnitTable(NamedTuple):
    """What a pack's `unit_sheet` fills."""

    key: str
    """Of a mapping of structs in the game's data."""
    words: Mapping[str, str]
    """Other words that a column's heading may have, each with the field's own."""


class Game(ABC, Generic[S, D]):
    id: str
    state_type: type[S]
    data_type: type[D]
    """A struct. Its `options` field, if it has one, is a struct of what players may choose at the start."""
    steps: Sequence[type[Step]]
    orders: Sequence[Order]
    migrations: Sequence[Migration] = ()
    """One for each change to the stored shape of the state, the steps or the data, oldest first."""
    unit_table: UnitTable | None = None

    @property
    def format(self) -> int:
        """The number that its positions and rulesets are stored under."""
        return len(self.migrations) + 1

    @property
    def folder(self) -> Path:
        """Holds `game.yaml`, `rules.yaml`, the data files and `scenarios/`."""
        return RULES / self.id.replace("-", "_")

    def check_data(self, data: D) -> None:
        """Raise `DataError` at what the schema cannot refuse."""

    def without_secrets(self, data: D) -> D:
        """For a running game's export, and a saved position."""
        return data

    def as_scenario(self, view: SeatView[S, D]) -> D:
        """For saving a position: the data, with whatever has changed that no adjustment can set."""
        return view.data

    def bidding(self, data: D) -> Bidding | None:
        return None

    def grant_bid(self, play: Play[S, D], side: str, amount: int) -> None:
        """Before the first order."""
        raise NotImplementedError

    def live_minutes(self, data: D) -> int | None:
        """The deadline that the game's own rules give a live table."""
        return None

    @abstractmethod
    def seats(self, data: D) -> Mapping[str, str]:
        """Each seat's id and its name, in the order shown."""

    def side(self, data: D, seat: str) -> str:
        """Seats of one side are allies. By default each seat is a side of its own."""
        return seat

    @abstractmethod
    def new_state(self, data: D) -> S: ...

    @abstractmethod
    def begin(self, play: Play[S, D]) -> None:
        """Push the first steps."""

    @abstractmethod
    def conceal(self, data: D, state: S, seat: str) -> S:
        """The state without all that the seat cannot know. It may share the parts that are public."""

    @abstractmethod
    def redeal(self, play: Play[S, D], seat: str, rng: Random) -> None:
        """Draw afresh all that the seat cannot know, using only what it does know."""

    @abstractmethod
    def adjustables(self, play: Play[S, D]) -> Adjustables: ...

    def review(self, play: Play[S, D]) -> None:
        """After an adjustment: check victory, and drop whatever no longer makes sense."""

    def take_up(self, play: Play[S, D]) -> None:
        """After a scenario's `position`, before any step has run: drop the first steps that it is past.

        Raises `OrderError` if the position makes no sense as a whole.
        """

    def release(self, play: Play[S, D], left: S) -> None:
        """After a rewind from `left`: ask afresh for each sealed choice that has been shown since."""

    def resign(self, play: Play[S, D], seat: str) -> None:
        seats = self.seats(play.data)
        play.finish([other for other in seats if other != seat], f"{seats[seat]} resigns.")

    @abstractmethod
    def board(self, view: SeatView[S, D]) -> dict[str, Any]:
        """The view's `board`, ready for JSON."""

    @abstractmethod
    def headline(self, view: SeatView[S, D]) -> str:
        """Where the game stands, in a few words: `Day 2 · Air war`."""

    def turn(self, view: SeatView[S, D]) -> str:
        """The present turn's name. While that stays the same, one deadline and one message cover it."""
        return self.headline(view)

    @abstractmethod
    def summary(self, view: SeatView[S, D]) -> list[str]:
        """The position in a few lines of text, for `/status`."""

    def notes(self, view: SeatView[S, D]) -> list[str]:
        """Private lines that the seat's panel always shows: its plans, its codes."""
        return []

    def in_turn(self, stack: Sequence[Step], seat: str) -> bool:
        """Whether a seat that is waited for has its own turn, and is not just answering in another's."""
        return True

    def open_turn(self, play: Play[S, D], seat: str) -> bool:
        """For a draft that is begun ahead, on a copy: start the seat's next turn with all else as it stands.

        False if that turn is under way, or if the game cannot say what it will be like.
        """
        return False

    def outlook(self, view: SeatView[S, D]) -> list[str]:
        """Under a draft, whose orders led to this view: each battle to come with its odds, the money left."""
        return []

    def changes(self, before: SeatView[S, D], now: SeatView[S, D], losses: Sequence[Loss]) -> list[str]:
        """A briefing, in a dozen short lines at most: what has happened, and what is threatened."""
        return []

    def score(self, view: SeatView[S, D]) -> Score | None:
        """By the names of the sides, from a spectator's view. Without it, a game has no report."""
        return None

    def forecasts(self, view: SeatView[S, D]) -> Mapping[str, str]:
        """The odds of each battle that the seat's moves have set up, by its place."""
        return {}

    def references(self, data: D) -> Iterable[Reference]:
        """Cards, units and tables, for `/rules`."""
        return ()

    def places(self, view: SeatView[S, D]) -> Sequence[Option]:
        """What `/board` can zoom to."""
        return ()

    def maps(self, data: D) -> Mapping[str, str]:
        """If it has several: the place that shows each one whole, and its title."""
        return {}

    @abstractmethod
    def scene(self, view: SeatView[S, D], place: str | None = None) -> Scene:
        """The board, or a close-up of one of `places`."""

    def panel_scene(self, view: SeatView[S, D], form: Form | None) -> Scene | None:
        """What is shown above a seat's menus. `form` is the order that it is building, if any."""
        return self.scene(view)

    def overlays(self, view: SeatView[S, D], place: str | None) -> Mapping[str, Collection[str]]:
        """What the live map can light up, by name: a place's reach or sight, or with none who holds what."""
        return {}

    @abstractmethod
    def advise(self, view: SeatView[S, D]) -> str:
        """The computer player's order for a seat that is waited for."""

    def deliberate(self, view: SeatView[S, D], search: Search) -> str:
        """The `hard` player's order. Whether it uses the search must follow from public facts alone."""
        return self.advise(view)

    def reason(self, view: SeatView[S, D], text: str) -> str:
        """For `/hint`: why the computer would give this text, in a sentence."""
        resolved = resolve(self.orders, view, split_lines(text)[0][1])
        return (resolved.preview(view) or resolved.order.help).partition("\n")[0]

    def hint(self, view: SeatView[S, D], text: str) -> tuple[str, str]:
        """What `/hint` offers where the computer would give this text, and why."""
        return text, self.reason(view, text)

    def default_answer(self, view: SeatView[S, D]) -> str | None:
        """For a player who is skipped or out of time: what their plans would do. None asks the computer."""
        return None

    def plan_ahead(self, view: SeatView[S, D]) -> str | None:
        """The next plan or standing order that a player by post would give before answering, if any."""
        return None

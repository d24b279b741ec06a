"""What a player does on the page, carried out by simcord's actors."""

from functools import partial
from typing import Annotated, Any

import msgspec
from simcord import interactions
from simcord.actors import MemberActor
from simcord.backend.errors import SetupError
from simcord.builders import ChannelHandle, GuildHandle, RoleHandle, UserHandle
from simcord.enums import OptionType
from simcord.results import InteractionResult, ResponseMessage

from whitecell.local.simulation import Simulation

Json = dict[str, Any]
CommandName = Annotated[str, msgspec.Meta(pattern=r"^\S")]


class Upload(msgspec.Struct):
    name: str
    content: bytes


class _Action(msgspec.Struct, tag_field="kind"):
    user: int
    channel: int


class Command(_Action, tag="command"):
    name: CommandName
    options: dict[str, str] = {}
    uploads: dict[str, Upload] = {}


class Autocomplete(_Action, tag="autocomplete"):
    name: CommandName
    focused: str
    options: dict[str, str] = {}


class Click(_Action, tag="click"):
    message: int
    custom_id: str


class Select(_Action, tag="select"):
    message: int
    custom_id: str
    values: list[str]


class SubmitModal(_Action, tag="modal"):
    values: dict[str, str]


class Dismiss(_Action, tag="dismiss"):
    message: int


Action = Command | Autocomplete | Click | Select | SubmitModal | Dismiss


class Players:
    """The four players' hands on the keyboard. What Discord's client would not allow is a `SetupError`."""

    def __init__(self, simulation: Simulation) -> None:
        self._simulation = simulation
        self._env = simulation.env
        self._world = simulation.world
        self._guild = GuildHandle(self._env, self._world.guild)
        self._open_modals: dict[int, InteractionResult] = {}

    async def perform(self, action: Action) -> Json:
        """Carry out one action, and return what only its author is shown: choices, a modal or a failure."""
        async with self._simulation.turn():
            match action:
                case Autocomplete():
                    return {"choices": await self._autocomplete(action)}
                case Dismiss():
                    self._dismiss(action)
                    return {}
                case _:
                    result = await self._interact(action)
        if result.modal is not None:
            self._open_modals[action.user] = result
            return {"modal": result.modal}
        return {} if result.acknowledged else {"error": "The bot did not respond. Its console may say why."}

    async def _interact(self, action: Command | Click | Select | SubmitModal) -> InteractionResult:
        actor = self._actor(action)
        match action:
            case Click():
                return await actor.click(self._message(action), custom_id=action.custom_id)
            case Select():
                return await actor.select(self._message(action), action.values, custom_id=action.custom_id)
            case SubmitModal():
                if action.user not in self._open_modals:
                    raise SetupError("That form has expired. Open it again.")
                return await actor.submit_modal(self._open_modals[action.user], dict(action.values))
            case Command():
                options = {name: self._option(action, name) for name in action.options}
                options |= {name: (file.name, file.content) for name, file in action.uploads.items()}
                if isinstance(actor, MemberActor):
                    return await actor.slash(self._channel(action.channel), action.name, **options)
                result: InteractionResult = await actor.slash(action.name, **options)
                return result

    async def _autocomplete(self, action: Autocomplete) -> list[Json]:
        filled = {}
        for name in action.options.keys() - {action.focused}:
            try:
                filled[name] = self._option(action, name)
            except SetupError:
                continue  # Discord too leaves out an option that is half typed.
        actor = self._actor(action)
        ask = (
            partial(actor.autocomplete, self._channel(action.channel))
            if isinstance(actor, MemberActor)
            else partial(actor.autocomplete)
        )
        return await ask(action.name, action.focused, action.options.get(action.focused, ""), **filled)

    def _dismiss(self, action: Dismiss) -> None:
        message = self._world.get_message(action.channel, action.message)
        if not (message.is_ephemeral and message.visible_to(action.user)):
            raise SetupError("Only your own private replies can be dismissed.")
        self._world.delete_message(action.channel, action.message)

    def _option(self, action: Command | Autocomplete, name: str) -> Any:
        """An option's text as the value that simcord wants for its type."""
        declared, text = self._declared_option(action.name, name), action.options[name]
        match declared["type"]:
            case OptionType.BOOLEAN if text in ("true", "false"):
                return text == "true"
            case OptionType.USER | OptionType.MENTIONABLE if _id(text) in self._world.guild.members:
                return MemberActor(self._env, self._guild, self._user(_id(text)))
            case OptionType.ROLE | OptionType.MENTIONABLE if _id(text) in self._world.guild.roles:
                return RoleHandle(self._env, self._guild, self._world.guild.roles[_id(text)])
            case OptionType.CHANNEL if _id(text) in self._world.channels:
                return self._channel(_id(text))
            case OptionType.INTEGER if not text.removeprefix("-").isdecimal():
                raise SetupError(f"{name} must be a whole number.")
            case OptionType.STRING | OptionType.INTEGER | OptionType.NUMBER:
                return interactions.parse_option_input(action.name, declared, text)
        raise SetupError(f"Pick {name} from its list.")

    def _declared_option(self, command: str, name: str) -> Json:
        root_name, *path = command.split(" ")
        root = self._world.find_command(root_name, self._guild.id)
        if root is None:
            raise SetupError(f"There is no command /{command}.")
        options: list[Json] = interactions.walk_to_subcommand(root, path)[0].get("options") or []
        for option in options:
            if option["name"] == name:
                return option
        raise SetupError(f"/{command} has no option {name}.")

    def _actor(self, action: _Action) -> MemberActor | UserHandle:
        if all(player.id != action.user for player in self._world.players):
            raise SetupError("There is no such player.")
        user = self._user(action.user)
        in_own_dm = action.channel == self._world.dm_channels[action.user]
        return user if in_own_dm else MemberActor(self._env, self._guild, user)

    def _user(self, user_id: int) -> UserHandle:
        return UserHandle(self._env, self._world.get_user(user_id))

    def _channel(self, channel_id: int) -> ChannelHandle:
        channel = self._world.get_channel(channel_id)
        return ChannelHandle(self._env, self._guild if channel.guild_id else None, channel)

    def _message(self, action: Click | Select) -> ResponseMessage:
        return ResponseMessage(self._env, self._world.get_message(action.channel, action.message))


def _id(text: str) -> int:
    """The id in the text, or 0, which nothing has."""
    return int(text) if text.isdecimal() and len(text) <= 20 else 0

"""A person on the stand-in. Nothing stops them sending what a real client would not: a copied id, say."""

from uuid import uuid4

from simcord import interactions
from simcord.backend import serializers
from simcord.enums import InteractionType, OptionType

from tests.standins.limits import BUTTON, LABEL, ROW, STRING_SELECT, TEXT_INPUT
from tests.standins.messages import Interaction


class User:
    """Each action is sent at once and returns an `Interaction`, so that two can race."""

    def __init__(self, backend, name, strict_deadline):
        self.id = backend.make_user(name.lower().replace(" ", ""), global_name=name).id
        self.dm = backend.get_dm_channel(self.id).id
        self._backend = backend
        self._strict_deadline = strict_deadline

    def slash(self, channel, command, /, interaction_id=None, **options):
        """Run a command, such as "mod reset". Users, roles and channels are ids; a file is (name, bytes)."""
        data = self._command_data(channel, command, options)
        return self._send(InteractionType.APPLICATION_COMMAND, channel, data, interaction_id)

    def autocomplete(self, channel, command, focused, typed, /, **options):
        data = self._command_data(channel, command, {**options, focused: typed}, focused)
        return self._send(InteractionType.APPLICATION_COMMAND_AUTOCOMPLETE, channel, data)

    def click(self, message, label=None, *, custom_id=None, interaction_id=None):
        """Press a button by its label, or send any custom_id."""
        if custom_id is None:
            found = [button for button in message.buttons if button.get("label") == label]
            assert found and not found[0].get("disabled"), f"No button {label!r} to press in {message}"
            custom_id = found[0]["custom_id"]
        return self._use(message, {"component_type": BUTTON, "custom_id": custom_id}, interaction_id)

    def select(self, message, *choices, custom_id=None, interaction_id=None):
        """Choose by label or value in the first select that offers them; with a custom_id, any values."""
        values = list(choices)
        if custom_id is None:
            custom_id, values = _find_choices(message, choices)
        data = {"component_type": STRING_SELECT, "custom_id": custom_id, "values": values}
        return self._use(message, data, interaction_id)

    def submit_modal(self, opened_by, *texts, interaction_id=None):
        """Fill the text inputs of the modal that an interaction opened, in order."""
        record, rows = opened_by.record, []
        fields = [part for part in record.modal["components"] if part["type"] in (ROW, LABEL)]
        for field, text in zip(fields, texts, strict=True):
            custom_id = (field.get("component") or field["components"][0])["custom_id"]
            filled = {"type": TEXT_INPUT, "custom_id": custom_id, "value": text}
            rows.append({"type": field["type"], "component": filled, "components": [filled]})
        source = self._backend.messages[record.channel_id].get(record.source_message_id)
        return self._send(
            InteractionType.MODAL_SUBMIT,
            record.channel_id,
            {"custom_id": record.modal["custom_id"], "components": rows},
            interaction_id,
            source and serializers.message_payload(self._backend, source),
        )

    def _use(self, message, data, interaction_id):
        kind = InteractionType.MESSAGE_COMPONENT
        return self._send(kind, message.channel_id, data, interaction_id, message.payload)

    def _send(self, kind, channel, data, interaction_id=None, message=None):
        backend = self._backend
        guild_id = backend.get_channel(channel).guild_id
        record, payload = interactions.base_payload(
            backend, type=kind, channel_id=channel, guild_id=guild_id, user_id=self.id, data=data
        )
        if interaction_id is not None:
            # The backend knows one interaction an id: a repeat takes the place of the earlier one.
            record.id, record.token = interaction_id, uuid4().hex
            backend.interactions[record.id] = record
            backend.interaction_tokens[record.token] = record.id
            payload |= {"id": str(record.id), "token": record.token}
        if not self._strict_deadline:
            record.initial_response_deadline = None
        if message:
            payload["message"] = message
            record.source_message_id = int(message["id"])
        backend.emit("INTERACTION_CREATE", payload)
        return Interaction(backend, record)

    def _command_data(self, channel, command, options, focused=None):
        name, *path = command.split()
        root = self._backend.find_command(name, self._backend.get_channel(channel).guild_id)
        assert root, f"The bot has not synced /{name}"
        leaf, nesting = interactions.walk_to_subcommand(root, path)
        types = {option["name"]: option["type"] for option in leaf.get("options") or []}
        resolved = {}
        filled = [
            {"name": name, "type": types[name], "value": self._resolve(channel, types[name], value, resolved)}
            | ({"focused": True} if name == focused else {})
            for name, value in options.items()
        ]
        nested = interactions.nest_options(root, nesting, filled)
        return {"id": root["id"], "name": root["name"], "type": 1, "options": nested, "resolved": resolved}

    def _resolve(self, channel, kind, value, resolved):
        """The value as it goes on the wire; what it refers to is added to `resolved`."""
        backend = self._backend
        guild = backend.guilds.get(backend.get_channel(channel).guild_id)
        if kind == OptionType.ATTACHMENT:
            return interactions.store_interaction_attachment(backend, channel, *value, resolved)
        if kind == OptionType.USER:
            value = getattr(value, "id", value)
            found = {"users": serializers.user_payload(backend.get_user(value))}
            if guild and value in guild.members:
                member = guild.members[value]
                found["members"] = serializers.member_payload(backend, guild, member, with_user=False)
        elif kind == OptionType.ROLE:
            found = {"roles": serializers.role_payload(guild.roles[value])}
        elif kind == OptionType.CHANNEL:
            permissions = str(backend.compute_permissions(guild.id, self.id, value))
            payload = serializers.channel_payload(backend, backend.get_channel(value))
            found = {"channels": {**payload, "permissions": permissions}}
        else:
            return value
        for group, payload in found.items():
            resolved.setdefault(group, {})[str(value)] = payload
        return str(value)


def _find_choices(message, choices):
    for select in message.selects:
        offered = {option[key]: option["value"] for key in ("label", "value") for option in select["options"]}
        fits = select.get("min_values", 1) <= len(choices) <= select.get("max_values", 1)
        if fits and not select.get("disabled") and all(choice in offered for choice in choices):
            return select["custom_id"], [offered[choice] for choice in choices]
    raise AssertionError(f"No select takes {choices} in {message}")

"""A small bot that uses each part of Discord that the page and the stand-in must carry."""

import asyncio
import io
import os
from datetime import timedelta

import aiosqlite
import discord
from discord import app_commands, ui
from discord.ext import tasks
from PIL import Image

CARDS = ["Ambush", "Airlift", "Blockade"]
BRIEFING = """# Briefing
**Bold**, *italic*, ~~struck~~, `a*b*c`, snake_case_name and \\*plain\\* <img src=x>
- first
  - nested
- second
> quoted
```
10 + 7 = 17
```
-# small print"""


def picture():
    content = io.BytesIO()
    Image.linear_gradient("L").resize((800, 300)).save(content, "PNG")
    content.seek(0)
    return discord.File(content, "board.png")


class Advance(ui.DynamicItem[ui.Button], template=r"advance:(?P<turn>\d+)"):
    def __init__(self, turn):
        super().__init__(
            ui.Button(label="Advance", style=discord.ButtonStyle.primary, custom_id=f"advance:{turn}")
        )
        self.turn = turn

    @classmethod
    async def from_custom_id(cls, interaction, item, match):
        return cls(int(match["turn"]))

    async def callback(self, interaction):
        await interaction.response.defer()
        await interaction.edit_original_response(view=board(self.turn + 1), attachments=[picture()])


class Play(ui.DynamicItem[ui.Select], template=r"play:(?P<most>\d)"):
    def __init__(self, most):
        options = [discord.SelectOption(label=card, description=f"Play {card}") for card in CARDS]
        super().__init__(
            ui.Select(custom_id=f"play:{most}", placeholder=f"Up to {most}", max_values=most, options=options)
        )

    @classmethod
    async def from_custom_id(cls, interaction, item, match):
        return cls(int(match["most"]))

    async def callback(self, interaction):
        await interaction.response.send_message(f"Played {' and '.join(self.item.values)}", ephemeral=True)


class Note(ui.Modal, title="Leave a note"):
    note = ui.Label(text="Note", component=ui.TextInput(custom_id="note"))

    async def on_submit(self, interaction):
        await interaction.response.send_message(f"Noted: {self.note.component.value}")


def layout(*items):
    view = ui.LayoutView(timeout=None)
    view.add_item(ui.Container(*items, accent_colour=0x3A7BD5))
    return view


def board(turn):
    return layout(
        ui.Section(f"## Turn {turn}", accessory=Advance(turn)),
        ui.MediaGallery(discord.MediaGalleryItem("attachment://board.png", description="The board")),
        ui.Separator(),
        ui.ActionRow(Play(1)),
        ui.ActionRow(Play(2)),
    )


@app_commands.command(description="Open a game")
async def new(interaction: discord.Interaction):
    await interaction.response.defer()
    await interaction.followup.send(view=board(1), file=await asyncio.to_thread(picture))


@app_commands.command(description="Give an order")
async def order(interaction: discord.Interaction, text: str):
    await interaction.response.send_message(f"Order {interaction.id}: {text}", ephemeral=True)


@order.autocomplete("text")
async def complete_order(interaction, typed):
    return [app_commands.Choice(name=f"Play {card}", value=f"play {card}") for card in CARDS if typed in card]


@app_commands.command(description="Open a thread, and tell a player by DM")
@app_commands.guild_only()
async def invite(interaction: discord.Interaction, player: discord.User):
    await interaction.response.send_message("Invited", ephemeral=True)
    thread = await interaction.channel.create_thread(name="Game 1", type=discord.ChannelType.public_thread)
    when = discord.utils.format_dt(discord.utils.utcnow() + timedelta(hours=2), "R")
    await thread.send(f"{player.mention} moves {when}\n{BRIEFING}")
    link = ui.ActionRow(ui.Button(label="Go to the game", url=thread.jump_url))
    orders = discord.File(io.BytesIO(b"<p>hold</p>"), "orders.html")
    await player.send(view=layout(ui.File("attachment://orders.html"), link), file=orders)


@app_commands.command(description="Post in a channel")
async def post(interaction: discord.Interaction, channel: str, text: str):
    await interaction.response.send_message("Posting", ephemeral=True)
    target = interaction.client.get_partial_messageable(int(channel))
    try:
        await target.send(text, nonce=text)
        await interaction.edit_original_response(content="Posted")
    except Exception as error:
        await interaction.edit_original_response(content=f"Failed: {getattr(error, 'code', 'connection')}")


@app_commands.command(description="Write a note")
async def note(interaction: discord.Interaction):
    await interaction.response.send_modal(Note())


@app_commands.command(description="Be reminded by the timer")
async def remind(interaction: discord.Interaction):
    await interaction.response.send_message("Soon", ephemeral=True)
    interaction.client.reminders.append(interaction)


mod = app_commands.Group(name="mod", description="Moderate", default_permissions=discord.Permissions(32))


@mod.command(description="Take one option of each type")
@app_commands.choices(pace=[app_commands.Choice(name="By post", value="post")])
async def settings(
    interaction: discord.Interaction,
    days: int,
    loud: bool,
    role: discord.Role,
    channel: discord.TextChannel,
    pace: str,
    pack: discord.Attachment,
):
    content = (await pack.read()).decode()
    await interaction.response.send_message(f"{days} {loud} {role.name} {channel.name} {pace} {content}")


class SampleBot(discord.Client):
    def __init__(self):
        super().__init__(intents=discord.Intents(guilds=True))
        self.tree = app_commands.CommandTree(self)
        self.reminders = []
        self.database = None

    async def setup_hook(self):
        self.database = await aiosqlite.connect(":memory:")
        for command in (new, order, invite, post, note, remind, mod):
            self.tree.add_command(command)
        self.add_dynamic_items(Advance, Play)
        await self.tree.sync()
        self.send_reminders.start()

    async def close(self):
        self.send_reminders.cancel()
        if self.database:
            await self.database.close()
        await super().close()

    @tasks.loop(seconds=0.5)
    async def send_reminders(self):
        await self.database.execute("SELECT 1")
        while self.reminders:
            interaction = self.reminders.pop()
            await interaction.delete_original_response()
            await interaction.user.send(f"Reminder at {discord.utils.utcnow().isoformat()}")


def main():
    SampleBot().run(os.environ["DISCORD_TOKEN"])

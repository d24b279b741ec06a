"""`/mod`: what belongs to the whole server."""

import discord
import msgspec
from discord import app_commands

from whitecell.chat import markup
from whitecell.chat.call import Call, Commands, guarded
from whitecell.chat.commands.moderate import DONE, MOD, WHY, Reason
from whitecell.chat.commands.scenarios import ScenarioName
from whitecell.chat.commands.tables import pack_choices
from whitecell.chat.locating import Short, locate_match
from whitecell.chat.screen import Button, Screen, Sketch, Style, component_id
from whitecell.chat.uploads import UNDELIVERED
from whitecell.engine import exports
from whitecell.engine.packs import nodes, pictures, spreadsheets
from whitecell.engine.packs.files import check_size
from whitecell.referee import importing, library, scenarios
from whitecell.referee.audit import trail
from whitecell.referee.errors import RefusedError
from whitecell.referee.workers import jobs
from whitecell.store import servers
from whitecell.store.servers import PackFile

ACTS_A_PAGE = 8
CHANGES_CHARACTERS = 3000


async def _download(file: discord.Attachment, most_bytes: int) -> bytes:
    check_size(file.size, file.filename, most_bytes)
    try:
        return await file.read()
    except UNDELIVERED:
        raise RefusedError("Discord would not hand over the file. Upload it again.") from None


@MOD.command(description="See or set the moderator role")
@app_commands.describe(role="Its holders may use /mod", clear="Have no moderator role")
@guarded
async def settings(call: Call, role: discord.Role | None = None, clear: bool = False) -> None:
    await call.desk.require_moderator(call.caller)
    if role and clear:
        raise RefusedError("Give a role, or clear it, but not both.")
    if role or clear:
        await call.announce(
            await library.set_moderator_role(call.desk, call.caller, (role.id, role.name) if role else None)
        )
        return
    current = (await servers.settings(call.desk.db, call.caller.server_id or 0)).moderator_role
    limits = call.desk.limits
    await call.show(
        Screen(
            f"Moderators: those with Manage Server{f', and <@&{current}>' if current else ''}.\n"
            f"-# Set by the host: {limits.tables_per_server} games a server, "
            f"{limits.tables_per_user} a person, and {limits.actions_per_minute} commands and clicks a "
            "minute for each person."
        )
    )


@MOD.command(description="What moderators have done in this server, and why")
@app_commands.describe(page="1 is the latest")
@guarded
async def audit(call: Call, page: app_commands.Range[int, 1, 100_000] = 1) -> None:
    acts = await trail(call.desk, call.caller, (page - 1) * ACTS_A_PAGE, ACTS_A_PAGE + 1)
    rows = [
        f"{markup.moment(act.at)} in <#{act.channel_id}>: {markup.person(act.moderator)} "
        f"{markup.render(act.what)}." + (f"\n-# {markup.plain(act.why)}" if act.why else "")
        for act in acts[:ACTS_A_PAGE]
    ]
    screen = Screen("\n".join(rows) or "Nothing is recorded there.")
    await call.show(
        screen.text(f"-# `/mod audit page: {page + 1}` goes further back." * (len(acts) > ACTS_A_PAGE))
    )


async def _pack_file(
    file: discord.Attachment, sheet: discord.Attachment | None, picture: discord.Attachment | None
) -> PackFile:
    limited = ((sheet, spreadsheets.MOST_BYTES), (picture, pictures.MOST_BYTES))
    more = {each.filename: await _download(each, most) for each, most in limited if each}
    attachments = msgspec.msgpack.encode(more) if more else b""
    return PackFile(await _download(file, nodes.MOST_BYTES), file.filename, attachments=attachments)


async def _show_upload(call: Call, upload: library.Upload, note: str) -> None:
    rows = [markup.plain(change) for change in upload.changes] or ["Nothing."]
    first, *rest = markup.pages(rows, CHANGES_CHARACTERS)
    screen = Screen(markup.render(upload.text) if upload.key else "Done.").text(f"**It changes:**\n{first}")
    screen.text(note).frame(Sketch(jobs.board, upload.opening, None))
    await call.app.painter.paint(screen, None, call.user_id)
    if rest:
        screen.text("-# The file has the whole list.").file("\n".join(upload.changes).encode(), "changes.txt")
    if upload.key:
        confirm = Button("Confirm", component_id("pack", 0, upload.key), Style.danger)
        await call.show(screen.buttons(confirm, Button("Cancel", component_id("cancel", 0, upload.key))))
    else:
        await call.announce(upload.text, screen)


@MOD.command(description="Upload, list or remove this server's house rules and scenarios")
@app_commands.describe(
    file="A YAML pack to add, or to replace the one of its name",
    sheet="The CSV file that its “unit_sheet” names",
    picture="The map that its “map_picture” names",
    position="A name, to add the position of this channel's game as a scenario",
    remove="A pack to remove",
    reason=WHY,
)
@app_commands.autocomplete(remove=pack_choices)
@guarded
async def pack(
    call: Call,
    file: discord.Attachment | None = None,
    sheet: discord.Attachment | None = None,
    picture: discord.Attachment | None = None,
    position: ScenarioName | None = None,
    remove: Short | None = None,
    reason: Reason = "",
) -> None:
    await call.desk.require_moderator(call.caller)
    if sum(map(bool, (file, position, remove))) > 1:
        raise RefusedError("Upload a pack, save a position or remove a pack, but not two of these at once.")
    if (sheet or picture) and not file:
        raise RefusedError("A sheet or a picture is uploaded together with the pack that names it.")
    if file or position:
        async with call.heavy():
            if file:
                given, note = await _pack_file(file, sheet, picture), ""
            else:
                content, note = await scenarios.saved(
                    call.desk, await locate_match(call, None), position or ""
                )
                given = PackFile(content, "position.yaml")
            upload = await library.upload_pack(call.desk, call.caller, given, reason)
        await _show_upload(call, upload, note)
    elif remove:
        await call.announce(await library.remove_pack(call.desk, call.caller, remove, reason))
    else:
        stored = await servers.packs(call.desk.db, call.caller.server_id or 0)
        rows = [f"**{markup.plain(each.name)}** ({each.game}) {markup.plain(each.about)}" for each in stored]
        await call.show(
            Screen("\n".join(rows) or "This server has no packs. Upload one with the “file” option.")
        )


@MOD.command(name="import", description="Restore a finished game's export in this channel")
@app_commands.describe(file="A file from /export", reason=WHY)
@guarded
async def import_command(call: Call, file: discord.Attachment, reason: Reason = "") -> None:
    await call.desk.require_moderator(call.caller)
    async with call.heavy():
        content = await _download(file, exports.MOST_BYTES)
        await importing.import_game(call.desk, call.caller, content, file.filename, reason)
    await call.say(f"{DONE} /mod rewind plays on from any point.")


COMMANDS: Commands = (MOD,)

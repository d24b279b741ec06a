"""The floor: a discord.py bot that commits one row, as durably as Whitecell does, and acknowledges."""

import asyncio
import os

import aiosqlite
import discord


async def serve():
    client = discord.Client(intents=discord.Intents(guilds=True), max_messages=None)
    tree = discord.app_commands.CommandTree(client)
    async with aiosqlite.connect(f"{os.environ['WHITECELL_DB']}.bare") as db, client:
        await db.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE orders (text)")

        @tree.command(description="Give an order")
        async def order(interaction: discord.Interaction, text: str):
            await db.execute("INSERT INTO orders VALUES (?)", (text,))
            await db.commit()
            await interaction.response.defer(ephemeral=True)

        await client.login(os.environ["DISCORD_TOKEN"])
        await tree.sync()
        print("Ready in", flush=True)
        await client.connect()


def main():
    asyncio.run(serve())

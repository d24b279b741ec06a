"""Run by `.ci/installs` in a clean environment: every game plays and draws, and the page is served."""

import gzip
import os
import socket
import subprocess
import sys
import time
from http.client import HTTPConnection
from pathlib import Path

import whitecell
from whitecell.engine.packs.manual import rulebook
from whitecell.engine.registry import find_game

GAMES = ("ww3", "east-west", "nato-warsaw", "deluxe", "waw85")
COMMAND = Path(sys.executable).with_name("whitecell")
CLEAN = {"PATH": os.defpath, "DISCORD_TOKEN": ""}


def check_games():
    assert Path(whitecell.__file__).is_relative_to(sys.prefix)
    for game in GAMES:
        assert whitecell.Match.new(game).picture(None).startswith(b"\x89PNG") and rulebook(find_game(game))
        scenario = whitecell.Match.scenarios(game)[0]
        played = run("simulate", game, "--scenario", scenario, "--games", "1")
        assert "orders a game" in played.stdout, played.stderr
        assert run("starter", game).returncode == 0 and "is good" in run("check", f"{game}.yaml").stdout


def check_start():
    refused = run("--require-token")
    assert refused.returncode == 1 and "DISCORD_TOKEN is not set" in refused.stderr
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    bot = subprocess.Popen(
        [COMMAND, "--no-browser", "--port", str(port)], env=CLEAN, stdout=subprocess.DEVNULL
    )
    try:
        assert b"Whitecell" in page(port, "/")
        for path in ("", "main.js", "leaflet.js", "RobotoCondensed-Bold.ttf", "icons/star.png"):
            assert gzip.decompress(page(port, f"/map/{path}"))
    finally:
        bot.terminate()
        bot.wait()


def run(*arguments):
    return subprocess.run([COMMAND, *arguments], env=CLEAN, capture_output=True, text=True)


def page(port, path):
    for _ in range(300):
        connection = HTTPConnection("127.0.0.1", port)
        try:
            connection.request("GET", path)
            return connection.getresponse().read()
        except ConnectionError:
            time.sleep(0.2)
    raise TimeoutError("The no-token page was never served")


if __name__ == "__main__":
    check_games()
    check_start()

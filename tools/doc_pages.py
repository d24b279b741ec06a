"""Writes the generated end of each game's page and of docs/commands.md, and the packs' JSON Schemas.

python -m tools.doc_pages
"""

import argparse
import re
from pathlib import Path

from whitecell.chat.commands import all_commands
from whitecell.cli import build_parser
from whitecell.engine.packs.manual import about, rulebook
from whitecell.engine.packs.rulesets import build_ruleset, game_options
from whitecell.engine.packs.starters import schema_name, schema_text, worked_example
from whitecell.engine.registry import installed_games

DOCS = Path(__file__).parents[1] / "docs"
MARK = "<!-- The rest is written by `python -m tools.doc_pages`. -->"


def pages():
    """Each page, with the text that it should have."""
    generated = {DOCS / "games" / f"{game.id}.md": game_reference(game) for game in installed_games()}
    generated[DOCS / "commands.md"] = [*slash_commands(), *command_line()]
    schemas = {DOCS / "schemas" / schema_name(game): schema_text(game) for game in installed_games()}
    return {path: text for path, text in schemas.items() if path.exists()} | {
        path: "\n\n".join([path.read_text("utf-8").partition(MARK)[0].strip(), MARK, *parts]) + "\n"
        for path, parts in generated.items()
        if path.exists()
    }


def game_reference(game):
    yield "## Scenarios and options"
    yield table(["Scenario", ""], [(f"`{name}`", text(each)) for name, each in about(game).scenarios.items()])
    if options := game_options(build_ruleset(game)):
        rows = [(f"`{option.name}`", text(option.about), setting(option.value)) for option in options]
        yield table(["Option", "", "Default"], rows)
    yield "## A scenario of your own"
    yield f"`whitecell starter {game.id}` and `/starter` give this file. [Packs](../packs.md) has the rest."
    yield f"```yaml\n{worked_example(game)}```"
    yield "## Rules"
    yield "A *ruling* settles what the rulebook leaves open. *House* marks what it lacks and we supply."
    yield "\n".join(line for rule in rulebook(game).items() for line in rule_lines(*rule))


def rule_lines(rule_id, rule):
    origin = "" if rule.origin == "rulebook" else f" *({rule.origin})*"
    yield f"- **{rule_id}. {text(rule.title)}.**{origin} {text(rule.text)}"
    yield from (f"  - *Ruling.* {text(ruling)}" for ruling in rule.rulings)


def slash_commands():
    commands = [part for command in all_commands() for part in getattr(command, "commands", [command])]
    rows = [
        (
            f"`/{command.qualified_name}`",
            text(command.description),
            "<br>".join(
                f"`{option.display_name}`{'*' * option.required}: {text(option.description)}"
                for option in command.parameters
            ),
        )
        for command in commands
    ]
    return [
        "## In Discord",
        "A star marks an option that must be given.",
        table(["Command", "Does", "Options"], rows),
    ]


def command_line():
    parser = build_parser()
    (group,) = (action for action in parser._actions if isinstance(action, argparse._SubParsersAction))
    parsers = [
        (parser, "run the bot"),
        *((group.choices[each.dest], each.help) for each in group._choices_actions),
    ]
    rows = [(f"`{each.prog}`", text(does), "<br>".join(arguments(each))) for each, does in parsers]
    return [
        "## At a terminal",
        "In a checkout, `python3 run.py` stands for `whitecell`. A command that fails exits with 1.",
        table(["Command", "Does", "Arguments"], rows),
    ]


def arguments(parser):
    for action in parser._actions:
        if not isinstance(action, argparse._HelpAction | argparse._SubParsersAction):
            value = [] if action.nargs == 0 else [action.metavar or action.dest.upper()]
            name = f"`{' '.join([*action.option_strings, *value])}`"
            yield f"{name}: {text(action.help)}" if action.help else name


def setting(value):
    return {True: "on", False: "off"}[value] if isinstance(value, bool) else text(str(value))


def text(plain):
    return re.sub(r"([*|<\[\\])", r"\\\1", " ".join(plain.split()))


def table(heads, rows):
    return "\n".join(f"| {' | '.join(row)} |" for row in [heads, ["---"] * len(heads), *rows])


if __name__ == "__main__":
    for page, content in pages().items():
        page.write_text(content, "utf-8")

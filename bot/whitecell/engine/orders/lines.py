"""From a text, perhaps a pasted forum post, to one line for each order."""

import re
from collections.abc import Iterable, Iterator

from whitecell.engine import names
from whitecell.engine.orders.wording import COUNT

_BREAK = re.compile(r"\r\n|[\r\n;\u2028]")
_TAGS = re.compile(r"\[/?(?:b|i|u|list|quote|code|\*)\]|[*`]|\b__|__\b", re.IGNORECASE)
_MARKS = re.compile(
    r"(?:[\s>#•·–—\"“”-]|\+(?=\s)|[a-h]\) |\(?\d{1,3}(?:\)|\.(?!\d))|/(?:order|draft)\b(?:\s*text:)?)*",
    re.IGNORECASE,
)
_MONEY = r"(?:\$ ?\d+|\d+ ?(?:ipcs?|\$))"
_SUM = rf"(?:(?:total|cost|sav(?:e|ed|ing)|keep|spen[dt]|leaving):? )?{_MONEY}(?: (?:left|saved|total))?"
_PRICE = re.compile(
    rf"\s*[(\[](?:{_SUM}|(?:save|saving|cost|total) \d+)(?:, [\w ]+)?[)\]]"
    rf"|(?:\s*[,=:–-]|\s+for)?\s+(?:{_SUM}|(?:save|saving|total) \d+)\W*$",
    re.IGNORECASE,
)
_ITEM_PRICE = re.compile(r"(\b\d+ ?[^\W\d]+) ?\(\d+\)")
_TITLE = re.compile(
    r"(?:(?:non ?)?combat(?: moves?| movements?)?|n?cms?|moves|movement|other moves|attacks|battles|orders)"
    r"(?: phase)?",
    re.IGNORECASE,
)
_ATTACK_HEADING = re.compile(r"attack (?:(?! from | with |:).)*", re.IGNORECASE)
_MOVE = re.compile(rf"(?:move )?{COUNT}", re.IGNORECASE)
_SUBTITLE = re.compile(r" [-–—] [^\W\d]+$")
_TURN = re.compile(r"(?:[^\W\d]+ (?:, )?){0,2}(?:round|turn) \d+(?: ,)?(?: [^\W\d]+){0,2}", re.IGNORECASE)
_LIST_VERB = re.compile(
    r"(?:purchases?|buys?|place(?:ments?)?|mobili[sz](?:e|ation))(?: units)?", re.IGNORECASE
)
_ITEM = re.compile(rf"{COUNT}|[^\W\d][\w ]* x ?\d+\W*$", re.IGNORECASE)
_FROM = re.compile(r"\bfrom\b", re.IGNORECASE)
_TO = re.compile(r"\b(?:to|into)\b|->|→", re.IGNORECASE)
_AROUND_TARGET = re.compile(r"^(?:attack on|attack|battle of|move to|into|to) | with$", re.IGNORECASE)
_OPEN_ENDED = re.compile(r"from|place|mobili|deploy", re.IGNORECASE)
"""A heading whose items say where they go."""
_TARGET = re.compile(
    r"((?:\w+:? ){0,2}(?:attack(?:s|ing)?|invades?)\b.*?(?:\bwith\b:?|:))\s*(.*)", re.IGNORECASE
)
_PARTY = re.compile(
    rf"((?>.*?\bfrom\b).+?)(?<![,+& ])(?:\s*(?:[,+&]|\band\b|\bplus\b))++\s*(?={COUNT}.*\bfrom\b)",
    re.IGNORECASE,
)
_BRACKETED = re.compile(r"(\b\d+ [^\W\d]+) ?\(([^\W\d][^()]*)\)")
_PLACE_FIRST = re.compile(r"(in [^,]+,)(.+?),? and (.+)", re.IGNORECASE)

Numbered = tuple[int, str]


def order_lines(text: str) -> list[Numbered]:
    """Each keeps the number of the line that it was written in. Lines that come out are not changed again."""
    bare = ((number, _bare(line)) for number, line in enumerate(_BREAK.split(text), 1))
    lines = [(number, line) for number, line in bare if names.words(line)]
    if len(lines) > 1 and _TURN.fullmatch(_plain(lines[0][1])):
        del lines[0]
    joined = list(_under_headings(lines)) or lines
    return [(number, part) for number, line in joined for part in _parted(line)]


def _plain(line: str) -> str:
    return " ".join(names.words(line))


def _bare(line: str) -> str:
    """Without bullets, numbers, quote marks, a command's name, or a note of the price."""
    line = " ".join(_TAGS.sub(" ", line).replace(" w/", " with ").split())
    marks = _MARKS.match(line)
    line = _PRICE.sub("", line[marks.end() if marks else 0 :]).strip(' "“”')
    return _ITEM_PRICE.sub(r"\1", line) if _LIST_VERB.match(line) else line


def _under_headings(lines: Iterable[Numbered]) -> Iterator[Numbered]:
    """A section's title is dropped. Any other heading goes into each item of the list below it."""
    heading: Numbered | None = None
    used = False
    for number, line in lines:
        if heading and _ITEM.match(line) and (joined := _joined(heading[1], line)):
            used = True
            yield number, joined
            continue
        if heading and not used:
            yield heading
        heading, used = None, False
        title, colon, rest = line.partition(":")
        if _TITLE.fullmatch(_plain(_SUBTITLE.sub("", title))):
            if colon and names.words(rest):
                yield number, _bare(rest)
        elif line.endswith(":") or _ATTACK_HEADING.fullmatch(line) or _LIST_VERB.fullmatch(_plain(line)):
            heading = number, line.rstrip(": ")
        else:
            yield number, line
            # `attack France with 3 inf from Holland; 2 tanks from Germany`.
            if (found := _TARGET.fullmatch(line)) and _FROM.search(found[2]):
                heading, used = (number, found[1].rstrip(":")), True
    if heading and not used:
        yield heading


def _joined(heading: str, item: str) -> str | None:
    """None if the item is a whole move that goes elsewhere, and so ends the list."""
    target = _AROUND_TARGET.sub("", heading)
    if not _TO.search(item):
        leads = heading.casefold().endswith(" with") or not _FROM.search(item)
        return f"{heading} {item}" if leads else f"{item} to {target}"
    if _OPEN_ENDED.match(heading) and not _FROM.search(item):
        return f"{heading} {item}"
    return item if names.fold(item).endswith(names.fold(target)) else None


def _parted(line: str) -> Iterator[str]:
    """An attack from several places is a move from each."""
    if found := _PLACE_FIRST.fullmatch(line):
        yield from (f"{found[1]} {part.strip()}" for part in found.groups()[1:])
        return
    before, rest, after = "", line, ""
    if found := _TARGET.fullmatch(line):
        before, rest = found[1], found[2] if _FROM.search(line) else _BRACKETED.sub(r"\1 from \2", found[2])
    elif len(goals := list(_TO.finditer(line))) == 1:
        rest, after = line[: goals[0].start()].strip(), line[goals[0].start() :]
    if not (before or (_MOVE.match(line) and _PARTY.match(rest))):
        yield line
        return
    while party := _PARTY.match(rest):
        yield f"{before} {party[1]} {after}".strip()
        rest = rest[party.end() :]
    yield f"{before} {rest} {after}".strip()

"""Moves as they are written on forums, put into the words of the `move` order. Each takes plain words."""

import re

_ZONE = re.compile(r"\b(?:sz|sea zone|seazone) (?=[a-z] ?\d)|\bsz(?=[a-z] ?\d)", re.IGNORECASE)
_VERB = r"(?:move|send|sail|fly|walk|march|blitz|attack|invade|hit|land|load|unload|go|advance)"
_VERBS = re.compile(rf"\b(?:{_VERB}(?:s|es|d|ed|ing)?|sent|flies)\b", re.IGNORECASE)
_HOSTILE = re.compile(r"(?:attack|invade|hits?$)", re.IGNORECASE)
_LEADS = {
    "from": "from",
    "to": "to",
    "->": "to",
    "into": "to",
    "onto": "to",
    "in": "in",
    "on": "in",
    "with": "with",
    "using": "with",
    "via": "via",
    "through": "via",
    "thru": "via",
    "by": "by",
}
_PLACE_WORD = re.compile(r" (?:at|into|on|to|->) ", re.IGNORECASE)
_UNITS = re.compile(r"\d+ \D|all\b", re.IGNORECASE)
_COUNT = re.compile(r"(?:^| )(?=(?:\d+|all) [^\W\d])", re.IGNORECASE)


def without_zone_words(line: str) -> str:
    """`SZ A-19` is `A-19`."""
    return _ZONE.sub("", line)


def _clauses(line: str) -> list[tuple[str, str]]:
    """Each lead word with what follows it. The first has none, and `attack` leads too."""
    clauses: list[tuple[str, list[str]]] = [("", [])]
    for word in line.split():
        if lead := _LEADS.get(word.casefold()):
            clauses.append((lead, []))
        elif _HOSTILE.match(word):
            clauses.append(("attack", []))
        elif not _VERBS.fullmatch(word):
            clauses[-1][1].append(word)
    return [(lead, text) for lead, words in clauses if (text := " ".join(words).strip(" ,"))]


def as_move(line: str) -> str | None:
    """None unless the line names its units, one origin and a destination, each of them once."""
    if not (_VERBS.match(line) or _COUNT.search(line)):
        return None
    parts: dict[str, list[str]] = {}
    clauses = _clauses(re.sub(r"\bout of\b", "from", without_zone_words(line), flags=re.IGNORECASE))
    for place, (lead, text) in enumerate(clauses):
        later = {lead for lead, _ in clauses[place + 1 :]}
        if lead == "in":
            lead = "from" if later & {"to", "attack"} else "to"
        if lead in ("", "attack") and (
            _UNITS.match(text) or not (lead or "with" in later or _COUNT.search(line))
        ):
            lead = "with"
        elif not lead:
            lead = "from" if later & {"to", "attack"} else "to"
        elif lead == "attack":
            lead = "to"
        # `Holland -> France: 3 inf` has lost its colon.
        halves = _COUNT.split(text, 1)
        if lead in ("from", "to") and len(halves) > 1 and not _ends_zone(halves[0]):
            text = halves[0].strip(" ,")
            parts.setdefault("with", []).append(halves[1])
        parts.setdefault(lead, []).append(text)
    if "to" not in parts or len(parts.get("with", ())) != 1 or len(parts.get("from", ())) > 1:
        return None
    # Only arrows make a path: `to France, to Spain` may be two moves.
    if len(parts["to"]) > 1 and line.count("->") < len(parts["to"]) - 1:
        return None
    (units,), (*path, destination) = parts["with"], parts["to"]
    via = " , ".join([*path, *parts.get("via", ())])
    rest = (
        f"to {destination}" + f" via {via}" * bool(via) + "".join(f" by {way}" for way in parts.get("by", ()))
    )
    if "from" not in parts:
        begins = _VERBS.match(line) or _COUNT.match(line)
        if not begins or line.casefold().startswith("land "):
            return None
        return (
            "\n".join(f"move from {origin} with {some} {rest}" for some, origin in _partings(units))
            or f"move {units} {rest}"
        )
    (origin,) = parts["from"]
    # `all` can be counted only once the origin is known.
    every = "all" in units.casefold().split()
    return f"move from {origin} with {units} {rest}" if every else f"move {units} from {origin} {rest}"


def _partings(text: str) -> list[tuple[str, str]]:
    """Each way to read `all heavy tanks Holland` as units and their origin. The likeliest is first."""
    words = text.split()
    if "all" not in (folded := [word.casefold() for word in words]):
        return []
    after = len(words) - folded[::-1].index("all")
    return [
        (" ".join(words[:at]), " ".join(words[at:]))
        for at in (*range(after + 1, len(words)), after)
        if words[at:]
    ]


def _ends_zone(text: str) -> bool:
    """Whether the number that follows belongs to a name such as `A-19`."""
    return not text or bool(re.search(r"(?:^| )[^\W\d]$", text))


def as_placing(line: str) -> str | None:
    """`place in Germany 3 inf`, and `place 3 inf at Germany`."""
    line = without_zone_words(line)
    if found := re.fullmatch(
        r"(place|deploy) (?:in |at )?(\D+(?:\b[a-z] \d+)?) ,? ?(\d+ \D.*)", line, re.IGNORECASE
    ):
        return f"{found[1]} {found[3]} in {found[2]}"
    return _PLACE_WORD.sub(" in ", line, 1)


def as_landing(line: str) -> str | None:
    """With an origin it is a move."""
    if not line.casefold().startswith("land "):
        return None
    if " from " in line.casefold():
        return as_move(line)
    line = re.sub(r"\ball (?:aircraft|planes|air)\b", "all", without_zone_words(line), flags=re.IGNORECASE)
    return _PLACE_WORD.sub(" in ", line, 1)

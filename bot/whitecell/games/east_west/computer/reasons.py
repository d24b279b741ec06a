"""Why the computer would give a text, for `/hint`. The first verb here that the text uses decides."""

_REASONS = {
    "code": "Random codes are the hardest to guess.",
    "guess": "This guess best splits the codes that still fit the replies so far.",
    "control": "It puts most weight where convoys are sailing.",
    "missile": "These targets give the most damage for the chance of hitting.",
    "fire": "No other launcher has a target that is worth a shot.",
    "bomb": "The bombers go where they can expect most damage, and interceptors where raids need stopping.",
    "intercept": "The interceptors go where they stop most raids.",
    "attack": "This attack has the best expected gain, and uses no more units than it needs.",
    "advance": "The hex is a town that you can score.",
    "halt": "These moves gather units for good attacks, hold the towns being taken and bring up the rest.",
    "done": "Nothing more here is worth its risk.",
}


def reason(text: str) -> str | None:
    verbs = {line.split()[0] for line in text.splitlines()}
    return next((why for verb, why in _REASONS.items() if verb in verbs), None)

"""Why the computer would give an order, for `/hint`."""

_REASONS = {
    "hq": "From there the HQ commands the most units, and its bonus helps a shot or a rally.",
    "strike": "This strike promises the most harm, and none to your own units worth the name.",
    "shell": "Of the hexes that can be spotted, this one promises the most harm.",
    "fire": "This is the unit's best shot, and worth more than moving or keeping its opportunity fire.",
    "move fire": "That hex best trades cover and progress against the enemy's fire, and leaves a shot.",
    "move": "That hex best trades cover, command and progress towards an objective against the enemy's fire.",
    "assault": "An assault allows no saves, and this one should gain more than it loses.",
    "advance": "The free advance reaches a better hex, and draws no fire.",
    "unload": "The goal or the enemy is near, and troops are safer on foot.",
    "load": "The goal is too far to walk, and no enemy is near.",
    "mode": "Gunships hover to fire, transports land at their goal, and otherwise it is safest to keep low.",
    "drop": "That is the most open ground near an objective, so drifting costs least.",
    "breach": "The mines bar the way to the objective.",
    "bridge": "A bridge here shortens the way to the objective.",
    "exit": "The scenario wants this unit off the map.",
    "spread": "That hex widens it, and holds none of your units.",
    "reload": "The missiles are of no use until they are reloaded.",
    "air": "That hex offers the most harm for the least anti-aircraft fire.",
    "activate": "It is your strongest formation.",
    "jam": "It is the enemy's strongest formation.",
    "end": "The other units are better where they are, concealed and ready for opportunity fire.",
    "done": "What the bot has made ready is sound.",
}


def reason(text: str) -> str | None:
    verb, *rest = text.split()
    return _REASONS.get(f"{verb} fire" if "fire" in rest else verb)

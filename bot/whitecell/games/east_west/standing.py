"""The standing orders, which answer the questions that would interrupt the other side's turn."""

from whitecell.engine.orders.standing import Standing, standing_order

ASK = "ask"

RETREATS = Standing(
    "retreats",
    "Retreat paths",
    {"auto": "The safest for my units, and the enemy's away from my rear", ASK: "Ask me"},
)
SUPPORT = Standing(
    "support",
    "Ground support",
    {"auto": "Always give it", "never": "Never give it", ASK: "Ask me"},
)
LOSSES = Standing("losses", "Losses in transit", {"cheapest": "Take the cheapest steps first", ASK: "Ask me"})
CODES = Standing("codes", "A broken code", {"random": "Replace it at random when I may", ASK: "Ask me"})
AIRFIELDS = Standing(
    "airfields",
    "A damaged airfield",
    {"bomber": "Keep its fighter-bombers", "interceptor": "Keep its interceptors", ASK: "Ask me"},
)
FLAK = Standing(
    "flak",
    "What launchers fire at (option flak)",
    {"bomber": "Bombers first", "interceptor": "Interceptors first", ASK: "Ask me"},
)

ORDERS = (standing_order((RETREATS, SUPPORT, LOSSES, CODES, AIRFIELDS, FLAK)),)

"""A real bot process that gets a burst of orders at many tables."""

from benchmarks.stock import stock
from tests.faults import wired
from tests.standins.bot_process import BotProcess
from tests.standins.server import StandIn
from whitecell.chat import limits
from whitecell.engine.registry import find_game

TABLES = 50


def main():
    """With no patience for pictures, so that a small burst is an overload on any machine."""
    from whitecell.chat import painter

    painter.MOST_WAITING = 1
    wired.main()


async def test_no_order_and_no_movers_picture_is_dropped_and_messages_keep_to_the_global_limit():
    async with StandIn(checking=False) as standin:
        bot = BotProcess(standin, "tests.faults.test_overload:main", connect=False)
        tables = await stock(standin, bot.database, [find_game("ww3")], TABLES)
        async with bot:
            await standin.wait_for(lambda: "Ready in" in bot.output)
            began = standin.requests[-1].time
            given = [
                table.player.slash(table.channel, "order", text=table.position.order) for table in tables
            ]
            replies = [await each.reply() for each in given]
            await standin.wait_for(lambda: not bot.count("outbox"))
            assert bot.count("journal WHERE user_id") == TABLES
            assert any("left out the picture" in reply.text for reply in replies)
            assert any("on its way" in str(request.json) for request in standin.requests)

            def panels():
                found = [
                    each for user in {table.player for table in tables} for each in standin.messages(user.dm)
                ]
                return [each for each in found if "Your move" in each.text]

            await standin.wait_for(lambda: all(panel.files for panel in panels()), 120)
            assert panels() and not any("on its way" in panel.text for panel in panels())
            sent = [request.time for request in standin.requests if request.path.endswith("/messages")]
            assert limits.REQUESTS_A_SECOND < len(sent) <= limits.REQUESTS_A_SECOND * (sent[-1] - began)

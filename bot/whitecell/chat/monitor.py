"""`/health` and `/metrics`, for whoever hosts the bot."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from whitecell.chat.bot import Whitecell
from whitecell.chat.metrics import Metrics
from whitecell.store import outbox, tables
from whitecell.store.errors import StoreError
from whitecell.web.server import listen


class _Problems(logging.Handler):
    def __init__(self, metrics: Metrics) -> None:
        super().__init__(logging.WARNING)
        self._metrics = metrics

    def emit(self, record: logging.LogRecord) -> None:
        self._metrics.problems.labels(record.levelname.lower()).inc()


class _Monitor:
    def __init__(self, bot: Whitecell) -> None:
        self._bot, self._desk, self._metrics = bot, bot.app.desk, bot.app.metrics
        self._desk.listeners.append(lambda _: self._metrics.changes.inc())

    async def health(self, _: web.Request) -> web.Response:
        try:
            await outbox.latest_id(self._desk.db)
        except StoreError:
            return web.Response(status=503, text="The database cannot be read.\n")
        if not self._bot.online:
            return web.Response(status=503, text="Not connected to Discord.\n")
        if self._bot.app.courier.stalled:
            return web.Response(status=503, text="Messages are waiting, and none is being delivered.\n")
        return web.Response(text="ok\n")

    async def metrics(self, _: web.Request) -> web.Response:
        metrics = self._metrics
        metrics.online.set(self._bot.online)
        metrics.open_tables.set(await tables.count_open(self._desk.db))
        metrics.outbox.set(await outbox.backlog(self._desk.db))
        for name, pool in self._desk.workers.pools.items():
            metrics.jobs_waiting.labels(name).set(pool.backlog)
            metrics.workers_lost.labels(name).inc(pool.lost)
            pool.lost = 0
        painter = self._bot.app.painter
        metrics.pictures_owed.set(painter.owed)
        metrics.jobs_dropped.labels("pictures").inc(painter.left_out)
        painter.left_out = 0
        return web.Response(
            body=generate_latest(metrics.registry), headers={"Content-Type": CONTENT_TYPE_LATEST}
        )


@asynccontextmanager
async def monitored(bot: Whitecell, host: str, port: int) -> AsyncIterator[None]:
    listener = listen(host, port, "WHITECELL_METRICS_PORT")
    monitor, app, problems = _Monitor(bot), web.Application(), _Problems(bot.app.metrics)
    app.router.add_get("/health", monitor.health)
    app.router.add_get("/metrics", monitor.metrics)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    logging.getLogger().addHandler(problems)
    try:
        await web.SockSite(runner, listener).start()
        yield
    finally:
        logging.getLogger().removeHandler(problems)
        await runner.cleanup()

"""What the bot counts about itself. No figure names a person, a server or a game's secret."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

RESPONSE_BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 1.5, 2, 3)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.response_seconds = Histogram(
            "whitecell_response_seconds",
            "From an interaction's arrival until its first response is sent",
            buckets=RESPONSE_BUCKETS,
            registry=registry,
        )
        self.changes = Counter("whitecell_changes", "Committed changes to tables", registry=registry)
        self.problems = Counter("whitecell_log_problems", "Warnings and errors", ["level"], registry=registry)
        self.online = Gauge("whitecell_online", "1 while connected to Discord", registry=registry)
        self.open_tables = Gauge("whitecell_open_tables", "Lobbies and running games", registry=registry)
        self.outbox = Gauge("whitecell_outbox_letters", "Messages not yet delivered", registry=registry)
        self.last_backup = Gauge(
            "whitecell_last_backup_timestamp_seconds",
            "When the latest daily backup was made",
            registry=registry,
        )
        self.jobs_waiting = Gauge(
            "whitecell_jobs_waiting", "Waiting for a worker", ["pool"], registry=registry
        )
        self.jobs_dropped = Counter(
            "whitecell_jobs_dropped", "Dropped under overload", ["pool"], registry=registry
        )
        self.pictures_owed = Gauge("whitecell_pictures_owed", "To be edited in late", registry=registry)
        self.workers_lost = Counter("whitecell_workers_lost", "Died or overran", ["pool"], registry=registry)

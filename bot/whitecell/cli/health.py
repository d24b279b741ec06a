"""`whitecell health`: asks a running bot how it is, for a container's health check."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from contextlib import closing
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException

from whitecell.cli.settings import LOOPBACK, load_settings

PATIENCE_SECONDS = 5
_OWN = {"0.0.0.0": LOOPBACK, "::": "::1"}


def add_to(add_parser: Callable[..., ArgumentParser]) -> ArgumentParser:
    return add_parser(
        "health", help="exit 1 unless the running bot has its database and Discord, and delivers"
    )


def run(args: Namespace) -> None:
    settings = load_settings()
    if not (port := settings.metrics_port):
        raise ValueError("The bot answers health checks only when WHITECELL_METRICS_PORT is set.")
    try:
        with closing(
            HTTPConnection(
                _OWN.get(settings.metrics_host, settings.metrics_host), port, timeout=PATIENCE_SECONDS
            )
        ) as connection:
            connection.request("GET", "/health")
            response = connection.getresponse()
            answer = response.read(200).decode(errors="replace").strip()
    except (OSError, HTTPException):
        raise OSError(f"No bot answers on port {port}.") from None
    if response.status != HTTPStatus.OK:
        raise OSError(answer)
    print(answer)

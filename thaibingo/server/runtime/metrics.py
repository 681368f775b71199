"""Prometheus metrics. Labels come from fixed sets, never from what a client wrote."""

from collections.abc import Callable

from aiohttp import web
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Counter,
    Gauge,
    ProcessCollector,
    generate_latest,
)

from thaibingo.room.requests import Ack
from thaibingo.shared.errors import Refusal
from thaibingo.shared.protocol import CLIENT_EVENTS


class Metrics:
    def __init__(self, *, enabled: bool) -> None:
        self._enabled = enabled
        self._registry = CollectorRegistry()
        ProcessCollector(registry=self._registry)
        self._events = Counter(
            "thaibingo_events",
            "Client events, by outcome: ok or an error code.",
            ("event", "outcome"),
            registry=self._registry,
        )

    def watch(self, name: str, description: str, read: Callable[[], float]) -> None:
        Gauge(f"thaibingo_{name}", description, registry=self._registry).set_function(read)

    def count_event(self, event: str, ack: Ack) -> None:
        if self._enabled:
            outcome = ack.code if isinstance(ack, Refusal) else "ok"
            self._events.labels(event if event in CLIENT_EVENTS else "unknown", outcome).inc()

    async def handle(self, _request: web.Request) -> web.Response:
        if not self._enabled:
            raise web.HTTPNotFound
        body = generate_latest(self._registry)
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})

"""Puts the server's parts together."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from aiohttp import web

from thaibingo import __version__
from thaibingo.server.config import Config
from thaibingo.server.http.book import BookRoutes
from thaibingo.server.http.homework import HomeworkRoutes, homework_caps
from thaibingo.server.http.host import HostRoutes
from thaibingo.server.http.lookups import add_lookup_routes
from thaibingo.server.http.pictures import PictureRoutes, picture_caps
from thaibingo.server.http.room_files import RoomFiles
from thaibingo.server.http.site import PAGE_DIR, Site
from thaibingo.server.http.voices.routes import add_voice_routes
from thaibingo.server.http.words import add_word_routes
from thaibingo.server.rooms.manager import RoomManager, Rooms
from thaibingo.server.runtime.limits import Limits
from thaibingo.server.runtime.logs import log
from thaibingo.server.runtime.metrics import Metrics
from thaibingo.server.sockets.connections import Connections
from thaibingo.server.sockets.credentials import Credentials
from thaibingo.server.sockets.endpoint import Sockets
from thaibingo.server.sockets.handlers import Handlers
from thaibingo.server.storage.homework import HomeworkStore
from thaibingo.server.storage.pictures import PictureStore, StoreWithPictures
from thaibingo.server.storage.sqlite_homework import SqliteHomework
from thaibingo.server.storage.sqlite_pictures import SqlitePictures
from thaibingo.server.storage.sqlite_store import SqliteStore
from thaibingo.server.storage.store import Store, StoreError

ROOMS = web.AppKey("rooms", RoomManager)

_UPKEEP_SECONDS = 2


@dataclass(frozen=True)
class _Storage:
    # SQLite or Redis. It keeps homework and pictures, even when another store has the rooms.
    built_in: Store
    rooms: Rooms
    # Those of the rooms that this process runs.
    owned: RoomManager
    homework: HomeworkStore
    pictures: PictureStore


async def create_app(
    config: Config, page_dir: Path = PAGE_DIR, *, store: Store | None = None
) -> web.Application:
    """With a `store`, rooms are kept there, and the app closes it when it stops.

    Raises StoreError if the data folder, or Redis, can't be used.
    """
    if store is not None and config.redis:
        raise ValueError("Rooms are kept in one place: give `store` or `config.redis`, not both.")
    connections = Connections(config)
    if config.redis:
        storage = await _open_redis(config, config.redis, connections)
    else:
        storage = await _open_sqlite(config, connections, store)
    built_in, rooms, owned = storage.built_in, storage.rooms, storage.owned
    stores = [built_in] if store is None else [store, built_in]
    store = stores[0]
    connections.on_hang_up = rooms.hang_up
    limits = Limits(config)
    metrics = Metrics(enabled=config.metrics)
    metrics.watch("connections", "Open connections.", lambda: len(connections))
    metrics.watch("rooms_loaded", "Rooms in memory.", lambda: len(owned))
    metrics.watch("rooms_set_aside", "Damaged rooms found since the start.", lambda: owned.damaged)
    metrics.watch("storage_healthy", "1 if /healthz says ok.", lambda: _status_of(stores) == "ok")
    credentials = Credentials(store.secret, config.code_length)
    handlers = Handlers(rooms, connections, credentials, limits, metrics)
    sockets = Sockets(config, connections, limits, handlers)
    homework = HomeworkRoutes(config, storage.homework, built_in.secret)

    async def tidy_memory() -> None:
        limits.forget_the_rested()

    chores = (
        sockets.excuse_the_waiting,
        rooms.sweep,
        homework.tidy,
        *(each.maintain for each in stores),
        tidy_memory,
    )
    upkeep = asyncio.create_task(_keep_up(chores))

    async def health(_request: web.Request) -> web.Response:
        status = _status_of(stores)
        report = {"status": status, "storage": store.name, "version": __version__}
        return web.json_response(report, status=200 if status == "ok" else 503)

    async def shut_down(_app: web.Application) -> None:
        upkeep.cancel()
        await rooms.shut_down()
        await sockets.shut_down()

    async def clean_up(_app: web.Application) -> None:
        with suppress(asyncio.CancelledError):
            await upkeep
        for each in stores:
            await each.close()

    app = web.Application()
    app[ROOMS] = owned
    app.router.add_get("/socket.io/", sockets.handle, allow_head=False)
    app.router.add_post("/socket.io/", sockets.handle)
    app.router.add_get("/healthz", health)
    app.router.add_get("/metrics", metrics.handle)
    room_files = RoomFiles(rooms, store)
    add_voice_routes(app, config, room_files)
    add_word_routes(app, config)
    add_lookup_routes(app, config)
    homework.add_to(app)
    PictureRoutes(config, storage.pictures, room_files, homework, built_in.secret).add_to(app)
    BookRoutes(config.data_dir).add_to(app)
    HostRoutes(config).add_to(app)
    Site(config, page_dir, handlers.variant_at).add_to(app)
    app.on_shutdown.append(shut_down)
    app.on_cleanup.append(clean_up)
    return app


def _status_of(stores: Sequence[Store]) -> str:
    if any(isinstance(store, SqliteStore) and store.is_damaged for store in stores):
        return "storage_damaged"
    return "ok" if all(store.healthy for store in stores) else "storage_failed"


async def _open_sqlite(
    config: Config, connections: Connections, own_store: Store | None
) -> _Storage:
    async with AsyncExitStack() as on_failure:
        file = SqliteStore(config.data_dir)
        on_failure.push_async_callback(file.close)
        homework = SqliteHomework(file, homework_caps(config))
        pictures = SqlitePictures(file, picture_caps(config), has_rooms=own_store is None)
        on_failure.pop_all()
    kept_in: Store = file if own_store is None else StoreWithPictures(own_store, pictures)
    rooms = RoomManager(config, kept_in, connections)
    return _Storage(file, rooms, rooms, homework, pictures)


async def _open_redis(config: Config, url: str, connections: Connections) -> _Storage:
    if find_spec("redis") is None:
        raise StoreError('--redis needs the redis extra: pip install ".[redis]"')
    from thaibingo.server.cluster.cluster import Cluster
    from thaibingo.server.cluster.node import Node
    from thaibingo.server.cluster.redis_homework import RedisHomework
    from thaibingo.server.cluster.redis_pictures import RedisPictures
    from thaibingo.server.cluster.redis_store import RedisStore

    async with AsyncExitStack() as on_failure:
        node = Node(url)
        await node.start()
        on_failure.push_async_callback(node.stop)
        store = RedisStore(node)
        cluster = Cluster(config, node, store, connections)
        homework = RedisHomework(node, homework_caps(config))
        await homework.open()
        on_failure.pop_all()
    pictures = RedisPictures(node, picture_caps(config))
    return _Storage(store, cluster, cluster.owned, homework, pictures)


async def _keep_up(chores: Sequence[Callable[[], Awaitable[None]]]) -> None:
    while True:
        for chore in chores:
            try:
                await chore()
            except StoreError as error:
                log(logging.DEBUG, "upkeep_failed", cause=str(error))
            except Exception:
                log(logging.ERROR, "upkeep_failed", exc_info=True)
        await asyncio.sleep(_UPKEEP_SECONDS)

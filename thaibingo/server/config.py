"""The server's settings. Each is a flag and a THAIBINGO_* variable."""

from functools import cached_property
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Annotated, Literal, Self

from platformdirs import user_data_path
from pydantic import Field, FilePath, field_validator, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict
from yarl import URL

from thaibingo.shared import constants

Count = Annotated[int, Field(ge=1)]
Amount = Annotated[float, Field(gt=0, allow_inf_nan=False)]


class Config(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="THAIBINGO_", env_ignore_empty=True, frozen=True)

    host: str = Field("0.0.0.0", description="address to listen on")
    port: int = Field(3000, ge=0, le=65535, description="port to listen on; 0 picks a free one")
    data_dir: Path = Field(
        default_factory=lambda: user_data_path("thaibingo", appauthor=False),
        description="folder for stored data (default: your user data folder)",
    )
    redis: str | None = Field(
        None, description="redis://HOST:PORT/DB, to share rooms with other servers", repr=False
    )
    public_url: str | None = Field(None, description="the address that players use, for links")
    share: bool = Field(False, description="get a public HTTPS address, through cloudflared")
    feedback_url: str | None = Field(
        None,
        pattern=r"^(https?://|mailto:)\S+$",
        description="the footer's feedback link",
    )
    trusted_proxies: str = Field(
        "", description="addresses or networks whose X-Forwarded-* is believed, comma-separated"
    )
    tls_cert: FilePath | None = Field(None, description="PEM certificate chain; turns on HTTPS")
    tls_key: FilePath | None = Field(None, description="PEM key, if not in the certificate's file")
    metrics: bool = Field(False, description="serve Prometheus metrics at /metrics")
    log_level: Literal["debug", "info", "warning", "error"] = Field(
        "info", description="debug, info, warning or error"
    )
    code_length: int = Field(
        constants.DEFAULT_CODE_LENGTH,
        ge=constants.MIN_CODE_LENGTH,
        le=constants.MAX_CODE_LENGTH,
        description="characters in a new room's code, 4 to 8",
    )
    room_lifetime: Amount = Field(
        constants.ROOM_LIFETIME_SECONDS, description="seconds until an unused room is deleted"
    )
    homework_lifetime: Amount = Field(
        30 * 86400, description="seconds until a homework closes, unless it is due later"
    )

    rate_limits: bool = Field(True, description="off lifts the rates below, for benchmarks")
    events_per_second: Amount = Field(50, description="events from a connection")
    rooms_per_minute: Amount = Field(60, description="new rooms from an address")
    wrong_codes_per_minute: Amount = Field(60, description="wrong codes from an address")
    homework_per_minute: Amount = Field(60, description="homework and results from an address")
    max_message_bytes: Count = Field(constants.MAX_MESSAGE_BYTES, description="largest event")
    max_message_depth: Count = Field(16, description="deepest nesting in an event")
    join_timeout: Amount = Field(120, description="seconds that a connection may go without a seat")
    max_unseated: Count = Field(2000, description="connections without a seat, for an address")
    max_players: Count = Field(constants.MAX_PLAYERS, description="seats in a room")
    max_rooms: Count = Field(20000, description="rooms stored")
    max_homework: Count = Field(5000, description="homework stored; an address may set a tenth")
    max_homework_bytes: Count = Field(
        200_000_000, description="homework and results stored; an address may set a tenth"
    )
    max_homework_results: Count = Field(200, description="results of one homework")
    max_picture_bytes: Count = Field(
        500_000_000, description="teachers' pictures stored; an address may send a tenth"
    )
    max_outbound_bytes: Count = Field(1_000_000, description="data that a client leaves unread")

    @field_validator("public_url")
    @classmethod
    def _is_origin(cls, value: str | None) -> str | None:
        if value is None:
            return None
        url = URL(value)
        if url.scheme not in ("http", "https") or not url.host or url.path_qs not in ("", "/"):
            raise ValueError("give a scheme and a host with no path, like https://bingo.example")
        return str(url.origin())

    @field_validator("redis")
    @classmethod
    def _is_redis_url(cls, value: str | None) -> str | None:
        if value is not None and not value.startswith(("redis://", "rediss://", "unix://")):
            raise ValueError("it starts with redis://, rediss:// or unix://")
        return value

    @field_validator("trusted_proxies")
    @classmethod
    def _are_networks(cls, value: str) -> str:
        _networks(value)
        return value

    @model_validator(mode="after")
    def _key_has_certificate(self) -> Self:
        if self.tls_key and not self.tls_cert:
            raise ValueError("--tls-key needs --tls-cert")
        return self

    @cached_property
    def proxy_networks(self) -> list[IPv4Network | IPv6Network]:
        return _networks(self.trusted_proxies)


def _networks(text: str) -> list[IPv4Network | IPv6Network]:
    return [ip_network(part, strict=False) for part in text.replace(",", " ").split()]

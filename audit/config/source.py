"""Settings for reading the log and sampling it."""

from difflib import get_close_matches
from typing import Literal, Self

from pydantic import Field, field_validator, model_validator

from audit.config.base import ConfigPath, DatabaseUrl, Section, ZoneName

FIELDS = ("text", "image", "id", "timestamp", "model_version", "prediction", "score", "truth", "subject")
CALL_FIELDS = ("status_code", "sampling_fraction")  # by name only beside a whole request

DateOrder = Literal["day-first", "month-first", "year-first"]


class SourceSettings(Section):
    path: ConfigPath | None = None
    url: DatabaseUrl | None = None
    query: str | None = None
    columns: dict[str, str] = Field(default_factory=dict)
    score_columns: dict[str, str] = Field(default_factory=dict)
    segments: tuple[str, ...] = ()
    labels: dict[str, str] = Field(default_factory=dict)
    classes: tuple[str, ...] = ()
    request_key: str = "text"
    percent_scores: bool = False
    timezone: ZoneName = "UTC"
    date_order: DateOrder | None = None
    encoding: str | None = None
    sheet: str | None = None

    @field_validator("path", mode="before")
    @classmethod
    def _not_an_address(cls, path: object) -> object:
        """As a path it would be quoted in messages, password and all."""
        if "://" in str(path):
            raise ValueError("a log is a local path; for a database, set source.url and source.query")
        return path

    @field_validator("columns")
    @classmethod
    def _known_fields(cls, columns: dict[str, str]) -> dict[str, str]:
        for name in columns:
            if name not in (fields := FIELDS + CALL_FIELDS):
                nearest = "prediction" if name == "label" else get_close_matches(name, fields, 1, 0)[0]
                raise ValueError(f"'{name}' is not a field of a log; did you mean '{nearest}'?")
        if "text" in columns and "image" in columns:
            raise ValueError("map either text or image, not both")
        return columns

    @field_validator("encoding")
    @classmethod
    def _known_encoding(cls, name: str | None) -> str | None:
        try:
            "a".encode(name or "utf-8")
        except LookupError:
            raise ValueError(f"'{name}' is not a text encoding; use a name such as cp1252") from None
        return name

    @model_validator(mode="after")
    def _url_has_query(self) -> Self:
        if (self.url is None) != (self.query is None):
            raise ValueError("a SQL source needs both url and query")
        return self


class SampleSettings(Section):
    size: int = Field(200, ge=1, le=1_000_000)
    seed: int = Field(0, ge=0, lt=2**63)

"""Settings for reading the log and sampling it."""

from pydantic import Field, SecretStr

from audit.config.base import ConfigPath, Section, ZoneName


class SourceSettings(Section):
    path: ConfigPath | None = None
    url: SecretStr | None = None
    query: str | None = None
    columns: dict[str, str] = Field(default_factory=dict)
    segments: tuple[str, ...] = ()
    timezone: ZoneName = "UTC"
    labels: dict[str, str] = Field(default_factory=dict)


class SampleSettings(Section):
    size: int = Field(200, ge=1, le=1_000_000)
    seed: int = Field(0, ge=0, lt=2**63)

"""Settings for one model version."""

from typing import Literal

from pydantic import Field

from audit.config.base import Section


class ModelSettings(Section):
    huggingface: str | None = None
    python: str | None = None
    sklearn: str | None = None
    http: str | None = None
    revision: str | None = None
    max_length: int | None = Field(None, ge=3)
    activation: Literal["softmax", "sigmoid"] | None = None
    device: str | None = None

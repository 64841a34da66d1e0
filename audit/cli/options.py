"""Options that several commands share."""

from pathlib import Path
from typing import Annotated, Literal

import typer

LogArgument = Annotated[
    str | None, typer.Argument(metavar="LOG", help="A file, folder or quoted glob of predictions.")
]
ConfigOption = Annotated[
    Path | None, typer.Option("--config", metavar="FILE", help="The configuration; by default audit.toml.")
]
DatabaseOption = Annotated[
    str | None,
    typer.Option("--database", metavar="URL", help="Overrides AUDIT_DATABASE and the configuration."),
]
ModelOption = Annotated[
    str | None,
    typer.Option(
        "--model", metavar="M", help="A configured version, a Hugging Face name or a model's folder."
    ),
]
DepthOption = Annotated[
    Literal["fast", "standard", "full"] | None,
    typer.Option("--depth", help="How much to try; standard by default."),
]

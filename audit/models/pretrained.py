"""Loading a part of a Hugging Face checkpoint: quietly, offline too, and with one sentence for a failure."""

import os
from pathlib import Path
from typing import Any

from huggingface_hub import get_hf_file_metadata, hf_hub_url, try_to_load_from_cache
from transformers.utils import logging as transformers_logging

from audit.errors import AuditError

_HUB_SECONDS = 5


def load_pretrained(auto_class: Any, name: str, revision: str | None = None, **options: Any) -> Any:
    # Otherwise a repository with only .bin weights sends the user's token to a conversion service.
    os.environ["DISABLE_SAFETENSORS_CONVERSION"] = "1"
    transformers_logging.set_verbosity_error()
    transformers_logging.disable_progress_bar()
    try:
        offline = _is_only_in_the_cache(name, revision)
        return auto_class.from_pretrained(
            name, revision=revision, trust_remote_code=False, local_files_only=offline, **options
        )
    except Exception as error:
        cause = str(error).strip().partition("\n")[0].partition(". ")[0].rstrip(".") or type(error).__name__
        raise AuditError(
            f"The model '{name}' cannot be loaded ({cause}); give a classifier's Hugging Face name or the "
            "folder that save_pretrained wrote."
        ) from error


def _is_only_in_the_cache(name: str, revision: str | None) -> bool:
    """Asks the hub once. Left to itself, transformers retries for minutes before it uses the cache."""
    if Path(name).exists() or not try_to_load_from_cache(name, "config.json", revision=revision):
        return False
    try:
        get_hf_file_metadata(hf_hub_url(name, "config.json", revision=revision), timeout=_HUB_SECONDS)
    except Exception:
        return True
    return False

"""Loading a part of a Hugging Face checkpoint: quietly, offline too, and with one sentence for a failure."""

import os
from pathlib import Path
from typing import Any

from huggingface_hub import try_to_load_from_cache
from transformers.utils import find_adapter_config_file
from transformers.utils import logging as transformers_logging

from audit.models.refusals import adapter_refusal, is_on_hub, loading_refusal


def load_pretrained(auto_class: Any, name: str, revision: str | None = None, **options: Any) -> Any:
    # Otherwise a repository with only .bin weights sends the user's token to a conversion service.
    os.environ["DISABLE_SAFETENSORS_CONVERSION"] = "1"
    transformers_logging.set_verbosity_error()
    transformers_logging.disable_progress_bar()
    try:
        place = {"revision": revision, "local_files_only": _is_only_in_the_cache(name, revision)}
        # transformers applies an adapter where peft happens to be installed, and otherwise passes over it.
        if not find_adapter_config_file(name, **place):
            return auto_class.from_pretrained(name, trust_remote_code=False, **place, **options)
    except Exception as error:
        raise loading_refusal(name, revision, error) from error
    raise adapter_refusal(name)


def _is_only_in_the_cache(name: str, revision: str | None) -> bool:
    """Left to itself, transformers retries for minutes before it uses the cache."""
    if Path(name).exists() or not try_to_load_from_cache(name, "config.json", revision=revision):
        return False
    return not is_on_hub(name, revision, "config.json")

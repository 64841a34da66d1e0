"""Loading a Hugging Face checkpoint quietly, offline too, or saying why it cannot be audited as it is."""

import json
import os
import re
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

from huggingface_hub import get_hf_file_metadata, hf_hub_url, try_to_load_from_cache
from huggingface_hub.errors import GatedRepoError, RepositoryNotFoundError
from transformers.utils import find_adapter_config_file
from transformers.utils import logging as transformers_logging

from audit.errors import AuditError

HUB_SECONDS = 5

_WRAP = 'load it as your service does, in a function that python = "module:factory" names'
_EXPORTS = {
    "ONNX": ("model.onnx", "model_quantized.onnx", "model_optimized.onnx", "onnx/model.onnx"),
    "OpenVINO": ("openvino_model.xml",),
}
# What torch, bitsandbytes, quanto and GPTQ store beside integer weights.
_QUANTISED_KEY = re.compile(r"_packed_params|\.SCB$|weight[._]+scale|zero_point$|qweight$")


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


def adapter_refusal(name: str) -> AuditError:
    return AuditError(
        f"The model '{name}' holds a PEFT adapter such as LoRA, which the audit does not apply; merge it "
        "with peft's merge_and_unload(), and save the result and its tokenizer in a new folder."
    )


def check_weights(
    name: str, revision: str | None, missing: Collection[str], unexpected: Collection[str]
) -> None:
    """transformers fills in missing weights at random, and drops those that it does not know."""
    if any(map(_QUANTISED_KEY.search, unexpected)):
        raise _quantised(name)
    if missing and _has_file(name, revision, "model_head.pkl"):
        raise AuditError(f"The model '{name}' is a SetFit model, whose head is in model_head.pkl; {_WRAP}.")
    if missing:
        raise AuditError(
            f"The model '{name}' has no trained classifier head ({min(missing)} is missing), so its answers "
            "would be random; use a checkpoint fine-tuned for classification."
        )


def loading_refusal(name: str, revision: str | None, error: Exception) -> AuditError:
    causes = list(_causes(error))
    if any(isinstance(cause, GatedRepoError) for cause in causes):
        return AuditError(
            f"The model '{name}' is gated; accept its terms on its Hugging Face page, then run "
            "`hf auth login` or set HF_TOKEN."
        )
    if any(isinstance(cause, RepositoryNotFoundError) for cause in causes):
        return AuditError(
            f"The model '{name}' cannot be loaded, as it is neither a folder nor a Hugging Face model "
            "that you can read; correct the name, or for a private model run `hf auth login` or set HF_TOKEN."
        )
    if "trust_remote_code" in str(error):
        return AuditError(f"The model '{name}' needs code of its own, which the audit does not run; {_WRAP}.")
    if _is_quantised(name, revision):
        return _quantised(name)
    if "model.safetensors" in str(error):  # it has no weights that torch reads
        for runtime, files in _EXPORTS.items():
            if any(_has_file(name, revision, file) for file in files):
                return AuditError(f"The model '{name}' has only {runtime} weights; {_WRAP}.")
    cause = str(error).strip().partition("\n")[0].partition(". ")[0].rstrip(".") or type(error).__name__
    return AuditError(
        f"The model '{name}' cannot be loaded ({cause}); give a classifier's Hugging Face name or the "
        "folder that save_pretrained wrote."
    )


def is_on_hub(name: str, revision: str | None, file: str) -> bool:
    """Asks once, and takes no answer for a no."""
    try:
        get_hf_file_metadata(hf_hub_url(name, file, revision=revision), timeout=HUB_SECONDS)
    except Exception:
        return False
    return True


def _quantised(name: str) -> AuditError:
    return AuditError(
        f"The model '{name}' is quantised, and its float original would answer otherwise; {_WRAP}."
    )


def _is_quantised(name: str, revision: str | None) -> bool:
    try:
        local = Path(name, "config.json")
        config = local if local.exists() else try_to_load_from_cache(name, "config.json", revision=revision)
        return "quantization_config" in json.loads(Path(str(config)).read_bytes())
    except (OSError, ValueError):
        return False


def _has_file(name: str, revision: str | None, file: str) -> bool:
    return Path(name, file).exists() if Path(name).is_dir() else is_on_hub(name, revision, file)


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__

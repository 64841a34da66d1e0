"""spaCy's English pipeline is not on PyPI, so it comes from conda-forge, once."""

import hashlib
import tempfile
import time
from pathlib import Path

import httpx
from platformdirs import user_cache_path

from audit.errors import AuditError

ENGLISH = "en_core_web_sm"
_FOLDER = f"site-packages/{ENGLISH}/{ENGLISH}-3.8.0"
_PACKAGE = f"noarch/spacy-model-{ENGLISH}-3.8.0-pyhd8ed1ab_0.conda"
_SHA256 = "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121"
SILENCE_SECONDS = 20.0
DOWNLOAD_SECONDS = 180.0  # for 13 MB


def cached_english() -> Path:
    home = user_cache_path("explain-audit", ensure_exists=True) / _SHA256[:16]
    if not home.exists():
        with tempfile.TemporaryDirectory(dir=home.parent) as scratch:
            unpacked = _fetch(Path(scratch))
            try:
                unpacked.rename(home)
            except OSError:
                if not home.exists():  # otherwise another process was quicker
                    raise
    return home / _FOLDER


def _fetch(scratch: Path) -> Path:
    from rattler import Channel, package_streaming

    try:
        content = _download(f"{Channel('conda-forge').base_url}{_PACKAGE}")
    except httpx.TimeoutException:
        raise _failure("timed out") from None
    except httpx.HTTPError as error:
        raise _failure("failed") from error
    if hashlib.sha256(content).hexdigest() != _SHA256:
        raise _failure("has the wrong checksum")
    archive, unpacked = scratch / Path(_PACKAGE).name, scratch / "unpacked"
    archive.write_bytes(content)
    package_streaming.extract(archive, unpacked)
    return unpacked


def _download(url: str) -> bytes:
    deadline, content = time.monotonic() + DOWNLOAD_SECONDS, bytearray()
    with httpx.stream("GET", url, timeout=SILENCE_SECONDS, follow_redirects=True) as response:
        for chunk in response.raise_for_status().iter_bytes():
            if time.monotonic() > deadline:
                raise httpx.ReadTimeout("too slow")
            content += chunk
    return bytes(content)


def _failure(what: str) -> AuditError:
    cache = user_cache_path("explain-audit")
    return AuditError(
        f"The download of spaCy's English pipeline {what}; on a machine with no network, install the "
        f"{ENGLISH} wheel, or run `audit explain` once on a connected machine and copy its cache folder "
        f"to {cache}."
    )

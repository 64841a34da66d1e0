"""Calling a model's endpoint politely: a rate, a cap, time-outs and retries."""

import json
import logging
import os
import time
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Any

import httpx
from tenacity import RetryCallState, Retrying, retry_if_exception_type, stop_after_attempt, wait_exponential

from audit.config.models import ModelSettings
from audit.errors import AuditError, ModelUnavailableError

LONGEST_WAIT_SECONDS = 300
LARGEST_ANSWER_BYTES = 64 * 2**20

_BUSY = {408, 425, 429, 502, 503, 504}
_ABOUT_THE_TEXTS = {400, 413, 422, 500}
_BACK_OFF = wait_exponential(multiplier=0.5, max=30)


class RejectedError(ValueError):
    """The endpoint would not score this batch. Its words are left out: they can quote a text or a token."""

    def __init__(self, status: int) -> None:
        super().__init__(f"the endpoint answered HTTP {status}")
        self.status = status


class _PassingError(Exception):
    def __init__(self, cause: str, retry_after: float = 0) -> None:
        super().__init__(cause)
        self.retry_after = retry_after


class Endpoint:
    def __init__(self, version: str, settings: ModelSettings) -> None:
        try:
            self._url = httpx.URL(settings.http.get_secret_value() if settings.http else "")
        except httpx.InvalidURL:
            raise AuditError(f"The URL of model {version} is not valid; correct its http setting.") from None
        self.address = str(self._url.copy_with(userinfo=b"", query=None, fragment=None))
        self.name = f"The endpoint of model {version}, {self.address},"
        self.calls = 0
        self._settings = settings
        self._next_call = 0.0
        # Redirects are not followed, so texts and token go to the configured address alone.
        self._client = httpx.Client(headers=_headers(version, settings), timeout=settings.timeout)
        if self._url.userinfo or self._url.query:  # httpx logs whole URLs
            url = self._url
            logging.getLogger("httpx").addFilter(lambda record: url not in (record.args or ()))

    def post(self, payload: Any, *, known_good: bool = False) -> Any:
        """The decoded answer. For a `known_good` payload, a server error can only be the server's own."""
        retrying = Retrying(
            retry=retry_if_exception_type(_PassingError),
            stop=stop_after_attempt(self._settings.retries + 1),
            wait=_wait,
            reraise=True,
            sleep=time.sleep,
        )
        try:
            body = retrying(self._call, json.dumps(payload), known_good)
        except _PassingError as error:
            raise ModelUnavailableError(
                f"{self.name} {error} on {self._settings.retries + 1} tries; run again when it is well, or "
                "raise timeout or retries."
            ) from None
        try:
            return json.loads(body)
        except (ValueError, RecursionError):
            raise ValueError("the endpoint's answer is not JSON") from None

    def _call(self, content: str, known_good: bool) -> bytes:
        self._take_turn()
        deadline = time.monotonic() + self._settings.timeout
        try:
            with self._client.stream("POST", self._url, content=content) as response:
                self._check_status(response, known_good)
                body = bytearray()
                for chunk in response.iter_bytes():
                    body += chunk
                    if time.monotonic() > deadline:  # httpx times each read, so a trickle never ends
                        raise httpx.ReadTimeout("")
                    if len(body) > LARGEST_ANSWER_BYTES:
                        raise ValueError(f"the endpoint's answer is over {LARGEST_ANSWER_BYTES >> 20} MiB")
                return bytes(body)
        except httpx.TimeoutException:
            raise _PassingError(f"gave no answer within {self._settings.timeout:g} s") from None
        except httpx.RequestError as error:
            cause = (
                "a certificate that is not trusted" if "CERTIFICATE" in str(error) else type(error).__name__
            )
            raise _PassingError(f"could not be reached ({cause})") from None

    def _take_turn(self) -> None:
        if self.calls >= self._settings.max_calls:
            raise ModelUnavailableError(
                f"{self.name} has had the {self.calls} calls that max_calls allows; raise it, or run again "
                "to continue from here."
            )
        time.sleep(max(0, self._next_call - time.monotonic()))
        self._next_call = time.monotonic() + 1 / self._settings.calls_per_second
        self.calls += 1

    def _check_status(self, response: httpx.Response, known_good: bool) -> None:
        status = response.status_code
        if response.is_success:
            return
        if status in _ABOUT_THE_TEXTS and not (known_good and status == 500):
            raise RejectedError(status)
        if status not in _BUSY and not response.is_server_error:
            remedy = (
                "set token_env to a variable that holds a valid token"
                if status in (401, 403)
                else "check the URL"
            )
            raise ModelUnavailableError(f"{self.name} answered HTTP {status}; {remedy}.")
        wait = _retry_after(response.headers.get("Retry-After", ""))
        if wait > LONGEST_WAIT_SECONDS:
            raise ModelUnavailableError(f"{self.name} asks for a pause of {wait:.0f} s; run again after it.")
        raise _PassingError(f"answered HTTP {status}", wait)


def _headers(version: str, settings: ModelSettings) -> dict[str, str]:
    headers = {"Content-Type": "application/json", "Accept": "application/json"}
    if settings.token_env is None:
        return headers
    token = os.environ.get(settings.token_env, "").strip()
    if not (token and token.isascii() and token.isprintable()):
        raise AuditError(
            f"{settings.token_env} holds no usable token for model {version}; export it, on one line."
        )
    return headers | {"Authorization": f"Bearer {token}"}


def _retry_after(header: str) -> float:
    """Seconds, from either form of the header. Nonsense counts as no header."""
    try:
        if header.replace(".", "", 1).isdigit():
            return float(header)
        moment = parsedate_to_datetime(header)
    except (ValueError, OverflowError):
        return 0
    return (moment.replace(tzinfo=moment.tzinfo or UTC) - datetime.now(UTC)).total_seconds()


def _wait(state: RetryCallState) -> float:
    error = state.outcome.exception() if state.outcome else None
    return max(_BACK_OFF(state), getattr(error, "retry_after", 0))

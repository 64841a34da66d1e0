"""Errors that a user can act on. Each message is one sentence with the cause and the remedy."""


class AuditError(Exception):
    """The work failed for a reason that is shown without a traceback."""

    exit_status = 1


class UsageError(AuditError):
    """A flag, argument or setting is wrong."""

    exit_status = 2


class ModelUnavailableError(AuditError):
    """The model can score nothing any more, so the run stops instead of failing text after text."""


def missing_extra(feature: str, extra: str) -> AuditError:
    return AuditError(
        f"{feature} needs the '{extra}' extra: run `pip install \".[{extra}]\"` in a clone of explain-audit."
    )

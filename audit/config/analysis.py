"""Settings for bias and drift tests."""

from audit.config.base import Section


class BiasSettings(Section):
    enabled: bool = True


class FindingSettings(Section):
    minimum_effect: float = 0.05

"""Text that cannot steer the terminal that shows it."""

import re

# Control characters, line separators, overrides of writing direction and lone surrogates.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def escape_controls(text: str, keep: str = "") -> str:
    """Each unsafe character that is not in `keep` appears as its escape, such as \\x1b."""
    return _UNSAFE.sub(lambda found: found[0] if found[0] in keep else ascii(found[0])[1:-1], text)

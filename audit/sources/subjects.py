"""Whether a column holds people's ids. One called `subject` is as likely to hold a ticket's subject line."""

import pyarrow as pa
import pyarrow.compute as pc

# Several words; one word with a capital; a sentence's end; or a phrase in a script without spaces.
_WORDS = r"[\s\pZ]|^\p{Lu}\p{Ll}+$|[.!?]$|[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]{4}"
_MOST_WORDS = 0.1  # of a column's values


class SubjectCount:
    def __init__(self) -> None:
        self._values = self._worded = 0

    def add(self, subjects: pa.Array) -> None:
        self._values += len(subjects) - subjects.null_count
        self._worded += pc.sum(pc.match_substring_regex(subjects, _WORDS), min_count=0).as_py()

    @property
    def are_ids(self) -> bool:
        return self._worded <= _MOST_WORDS * self._values

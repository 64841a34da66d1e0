"""What two model versions have in common, so that their answers can be compared."""

from audit.checks.decisions import tested_classes
from audit.domain.classifier import LabelSet, Target
from audit.domain.labels import class_named

Pair = tuple[Target, Target]  # one class, as the earlier and the later version have it


def shared_classes(before: LabelSet, after: LabelSet) -> list[Pair]:
    pairs = ((class_named(before, target.label), target) for target in after.targets)
    return [(old, new) for old, new in pairs if old]


def tested_pairs(before: LabelSet, after: LabelSet) -> list[Pair]:
    """Where the label sets differ, one class of two no longer mirrors the other."""
    tested = set(after.targets if labels_note(before, after) else tested_classes(after))
    return [(old, new) for old, new in shared_classes(before, after) if new in tested and not new.negated]


def labels_note(before: LabelSet, after: LabelSet) -> str | None:
    shared = shared_classes(before, after)
    if len(shared) == len(before.classes) == len(after.classes):
        return None
    if not shared:
        return "The versions have different label sets and share no class, so they cannot be compared."
    names = ", ".join(new.label for _, new in shared)
    return (
        f"The versions have different label sets, and are compared only on the classes they share: {names}."
    )

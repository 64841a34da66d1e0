import logging

from hypothesis import given
from hypothesis import strategies as st

from audit.domain.logs import Prediction
from audit.runner.explaining.chunks import Chunks, Task
from audit.runner.progress import Progress


@given(lengths=st.lists(st.integers(1, 2500), max_size=120), seconds_a_character=st.floats(1e-6, 0.011))
def test_every_prediction_is_committed_once_within_16_predictions_and_30_seconds(
    lengths, seconds_a_character
):
    tasks = [Task(Prediction(str(number), "x" * length), ("v1",)) for number, length in enumerate(lengths)]
    chunks, seen = Chunks(tasks), []
    for chunk in chunks:
        seconds = seconds_a_character * sum(len(task.prediction.text) for task in chunk)
        assert 1 <= len(chunk) <= 16
        assert seconds < 30
        chunks.took(len(chunk), seconds)
        seen += chunk
    assert sorted(seen, key=lambda task: int(task.prediction.id)) == tasks


def test_a_quick_model_soon_gets_full_chunks():
    chunks, sizes = Chunks(Task(Prediction(str(number), "text"), ("v1",)) for number in range(40)), []
    for chunk in chunks:
        sizes.append(len(chunk))
        chunks.took(len(chunk), 0.1)
    assert sizes == [1, 4, 16, 16, 3]


def test_progress_gives_the_time_remaining_without_flooding_the_log(caplog):
    caplog.set_level(logging.INFO, "audit")
    progress = Progress(clock=iter([0, 30, 30, 31, 120, 120]).__next__)
    progress.begin(20, 100)
    for done, share in ((40, 0.25), (41, 0.26), (100, 1)):
        progress.advance(done, 100, share)
    assert caplog.messages == [
        "Explaining 80 predictions",
        "Explained 40 of 100, 0:01:30 remaining",
        "Explained 100 of 100, 0:00:00 remaining",
    ]

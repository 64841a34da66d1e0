from tests.commands import audit_command
from tests.contrast.shapes import write_image_audit


def test_the_model_of_a_log_of_images_is_tried_on_them(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    finished = audit_command("init", "--config", write_image_audit(tmp_path, 12))
    assert finished.status == 0, finished.err
    assert "Trying the model" in finished.err

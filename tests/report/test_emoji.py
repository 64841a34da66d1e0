import os
import shutil
import subprocess

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader

from tests.audits import write_audit
from tests.commands import audit_command


def test_a_colour_emoji_is_printed_without_a_dark_square_behind_it(tmp_path, monkeypatch):
    fonts = (
        subprocess.run(["fc-list"], capture_output=True, text=True).stdout if shutil.which("fc-list") else ""
    )
    if "Noto Color Emoji" not in fonts or not shutil.which("pdftoppm"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            "needs fonts-noto-color-emoji and poppler-utils"
        )
    monkeypatch.chdir(tmp_path)
    write_audit(tmp_path, [{"id": "a", "text": "The 🦞 was awful."}], explain={"depth": "fast"})
    assert audit_command("explain", "--prediction", "a", "--output", "sheet.pdf").status == 0

    assert PdfReader("sheet.pdf").pages[0].images
    subprocess.run(["pdftoppm", "-r", "150", "-png", "-singlefile", "sheet.pdf", "page"], check=True)
    pixels = np.asarray(Image.open("page.png").convert("RGB"))
    hidden_colour = (71, 112, 76)  # what the font has under its transparent pixels
    assert (pixels == hidden_colour).all(axis=-1).sum() < 10

"""Fill the prediction and score columns of sample_data/reviews.csv by running the demo's first model.

python scripts/score_sample.py
"""

from pathlib import Path

from audit.config import load_config
from audit.demo import read_sample, serve, write_log
from audit.models.loading import load_model

FOLDER = Path(__file__).parents[1] / "sample_data"

if __name__ == "__main__":
    model = load_model("v1", load_config(FOLDER / "audit.toml").models["v1"])
    rows = serve(read_sample("reviews.csv"), model)
    # One model served them all, so the file works with whatever name --model gives it.
    unnamed = [{column: value for column, value in row.items() if column != "model_version"} for row in rows]
    write_log(FOLDER / "reviews.csv", unnamed)

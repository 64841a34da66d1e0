#!/usr/bin/env bash
# Install the built wheel in a new environment outside the checkout, with an empty cache, and use it.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# By way of the source distribution, so that a file left in build/ cannot hide one that is not packaged.
"$checkout/.venv/bin/python" -m build --outdir "$scratch/dist" "$checkout" >/dev/null
cd "$scratch"
"${PYTHON:-python3}" -m venv environment
environment/bin/pip install --quiet --constraint "$checkout/constraints.txt" dist/*.whl
export PATH="$scratch/environment/bin:$PATH" XDG_CACHE_HOME="$scratch/cache" HF_HOME="$scratch/cache/huggingface"

audit demo --dir demo
test -s demo/reports/*.pdf

# Everything is cached now, so a real audit needs no network.
HF_HUB_OFFLINE=1 audit run "$checkout/sample_data/reviews.csv" --sample 10 \
    --model distilbert/distilbert-base-uncased-finetuned-sst-2-english
audit verify reports/*.pdf

"""Architectures with ways of their own, and checkpoints that cannot be audited as they are."""

import json
import shutil

import pytest

import audit
from audit.config import Config
from tests.adapters import TEXTS, assert_faithful, methods_in, run_on
from tests.commands import audit_command
from tests.models.test_huggingface_families import make_tokenizer, pipeline_of

BERT_SIZES = {"hidden_size": 16, "num_hidden_layers": 2, "num_attention_heads": 2, "intermediate_size": 32}
SHAPES = {
    "deberta-v2": BERT_SIZES
    | {
        "position_biased_input": False,
        "relative_attention": True,
        "position_buckets": 256,
        "pos_att_type": ["p2c", "c2p"],
        "pooler_hidden_size": 16,
    },
    "longformer": BERT_SIZES | {"attention_window": 8, "max_position_embeddings": 514},
    "xlnet": {"d_model": 16, "n_layer": 2, "n_head": 2, "d_head": 8, "d_inner": 32},
    "funnel": {"d_model": 16, "block_sizes": [1, 1, 1], "n_head": 2, "d_head": 8, "d_inner": 32},
}


def save(family, folder):
    import torch
    import transformers

    words = make_tokenizer("bert").get_vocab()
    if family == "longformer":
        tokenizer = make_tokenizer("roberta")
    elif family == "xlnet":
        specials = [
            "<unk>",
            "<s>",
            "</s>",
            "<cls>",
            "<sep>",
            "<pad>",
            "<mask>",
            "▁",
            *"abcdefghijklmnoprstuvw",
        ]
        pieces = [*specials, *(f"▁{word}" for word in words)]
        tokenizer = transformers.XLNetTokenizer(vocab=[(piece, -1.0) for piece in pieces])
    elif family == "funnel":
        pieces = ["<pad>", "<unk>", "<cls>", "<sep>", "<mask>", "<s>", "</s>", *words]
        tokenizer = transformers.FunnelTokenizer(vocab={piece: at for at, piece in enumerate(pieces)})
    else:
        tokenizer = make_tokenizer("bert")
        tokenizer.model_max_length = 512
    if family in ("xlnet", "funnel"):  # as in their published checkpoints
        tokenizer.init_kwargs["model_input_names"] = ["input_ids", "token_type_ids", "attention_mask"]
    config = transformers.AutoConfig.for_model(
        family, vocab_size=len(tokenizer), initializer_range=0.4, **SHAPES[family]
    )
    torch.manual_seed(0)
    transformers.AutoModelForSequenceClassification.from_config(config).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return str(folder)


@pytest.mark.parametrize(("family", "has_mlwe"), [("longformer", True), ("xlnet", True), ("funnel", False)])
def test_a_model_is_explained_without_the_abilities_that_it_lacks(tmp_path, family, has_mlwe):
    folder = save(family, tmp_path / "model")

    finished = run_on(tmp_path, {"huggingface": folder}, TEXTS[1:3], explain={"search_budget": 10})

    # Funnel's pipeline fails on fewer than five tokens unless they are padded.
    padding = {"padding": "max_length", "max_length": 5} if family == "funnel" else {}
    assert_faithful(tmp_path, finished, pipeline_of(folder, **padding), TEXTS[1:3], within=1e-4)
    assert ("mlwe" in methods_in(tmp_path)) == has_mlwe


def test_a_model_with_relative_positions_reads_past_512_tokens_as_its_pipeline_does(tmp_path):
    folder, text = save("deberta-v2", tmp_path), "great film " * 256 + "awful hotel " * 140
    config = Config().override(explain={"depth": "fast", "search_budget": 4})
    cut = config.override(models={"v1": {"huggingface": folder, "max_length": 512}})

    whole, truncated = pipeline_of(folder)(text), pipeline_of(folder, truncation=True)(text)

    assert whole != pytest.approx(truncated, abs=1e-3)
    assert audit.explain(text, folder, config=config).probabilities == pytest.approx(whole, abs=1e-4)
    assert audit.explain(text, config=cut).probabilities == pytest.approx(truncated, abs=1e-4)
    with pytest.raises(audit.AuditError, match=r"over 4,096 tokens.*set max_length"):
        audit.explain("great film " * 2100, folder, config=config)


def with_adapter(folder):
    (folder / "adapter_config.json").write_text('{"peft_type": "LORA", "base_model_name_or_path": "."}')


def only_adapter(folder):
    with_adapter(folder)
    (folder / "config.json").unlink()
    (folder / "model.safetensors").rename(folder / "adapter_model.safetensors")


def setfit(folder):
    from transformers import AutoModel

    AutoModel.from_pretrained(folder).save_pretrained(folder)
    (folder / "model_head.pkl").touch()


def onnx(folder):
    (folder / "model.safetensors").unlink()
    (folder / "model.onnx").touch()


def bitsandbytes(folder):
    config = json.loads((folder / "config.json").read_text())
    config["quantization_config"] = {"quant_method": "bitsandbytes", "load_in_8bit": True}
    (folder / "config.json").write_text(json.dumps(config))


def for_tokens(folder):
    config = folder / "config.json"
    config.write_text(config.read_text().replace("ForSequenceClassification", "ForTokenClassification"))


def torch_int8(folder):
    import torch
    from transformers import AutoModelForSequenceClassification

    network = torch.ao.quantization.quantize_dynamic(
        AutoModelForSequenceClassification.from_pretrained(folder)
    )
    torch.save(network.state_dict(), folder / "pytorch_model.bin")
    (folder / "model.safetensors").unlink()


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    ("change", "cause", "remedy"),
    [
        (with_adapter, "LoRA", "merge_and_unload()"),
        (only_adapter, "LoRA", "merge_and_unload()"),
        (setfit, "SetFit model, whose head is in model_head.pkl", "module:factory"),
        (onnx, "only ONNX weights", "module:factory"),
        (bitsandbytes, "quantised", "module:factory"),
        (for_tokens, "labels tokens", "whole texts"),
        (torch_int8, "quantised", "module:factory"),
    ],
)
def test_a_checkpoint_of_another_kind_is_refused_with_its_remedy(tmp_path, tiny_bert, change, cause, remedy):
    change(folder := shutil.copytree(tiny_bert, tmp_path / "model"))

    finished = audit_command("explain", TEXTS[0], "--model", folder)

    message = " ".join(finished.err.split())
    assert (finished.status, finished.out) == (1, "")
    assert cause in message
    assert remedy in message


@pytest.mark.parametrize(
    ("code", "advice"), [("GatedRepo", "accept its terms"), ("RepoNotFound", "private model")]
)
def test_a_model_that_the_hub_withholds_asks_for_a_token(tmp_path, monkeypatch, code, advice):
    from huggingface_hub import constants
    from huggingface_hub.utils import _http

    http = _http.httpx2
    hub = http.MockTransport(lambda _: http.Response(401, headers={"X-Error-Code": code}))
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
    monkeypatch.setattr(_http, "_GLOBAL_CLIENT", http.Client(transport=hub))

    with pytest.raises(audit.AuditError, match=f"{advice}.*HF_TOKEN"):
        audit.explain(TEXTS[0], "shop/filter")

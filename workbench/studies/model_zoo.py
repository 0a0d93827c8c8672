"""The published models and the photographs that the model study uses, or tiny stand-ins for the models."""

import importlib
from pathlib import Path
from typing import Any

import numpy as np

from workbench.errors import ToolchainError
from workbench.ir.dtypes import Array

#: Files that ship with scikit-image.
CALIBRATION_PHOTOGRAPHS = ("camera.png", "coins.png", "grass.png", "ihc.png", "moon.png", "retina.jpg")
HELD_OUT_PHOTOGRAPHS = (
    "astronaut.png",
    "chelsea.png",
    "coffee.png",
    "hubble_deep_field.jpg",
    "motorcycle_left.png",
    "rocket.jpg",
)


def library(name: str) -> Any:
    try:
        return importlib.import_module(name)
    except ModuleNotFoundError as error:
        raise ToolchainError(f"This needs {error.name}: pip install 'fusion-workbench[models]'") from None


def relative_error(actual: Any, expected: Any) -> float:
    """Over the largest expected value."""
    actual, expected = np.asarray(actual), np.asarray(expected)
    return float(np.abs(actual - expected).max() / np.abs(expected).max())


def photograph(file: str, size: int) -> Any:
    """A batch of one, as SigLIP expects it: square, in RGB, between -1 and 1."""
    images = library("PIL.Image")
    with images.open(Path(library("skimage.data").data_dir, file)) as image:
        pixels = np.asarray(image.convert("RGB").resize((size, size), images.Resampling.BICUBIC), np.float32)
    return library("torch").from_numpy((pixels.transpose(2, 0, 1)[None] / 127.5 - 1).copy())


def text_encoder(small: bool) -> str | bytes:
    """The path or the bytes of an ONNX model."""
    if small:
        from workbench.studies.workloads.encoder import encoder

        return bytes(encoder(1, 32).SerializeToString())
    return str(library("huggingface_hub").hf_hub_download("Xenova/all-MiniLM-L6-v2", "onnx/model.onnx"))


def token_inputs(names: list[str], batch: int, length: int, *, padded: bool) -> dict[str, Array]:
    """Random tokens. With `padded`, each row ends somewhere in its second half."""
    generator = np.random.default_rng(length)
    used = generator.integers(length // 2, length, (batch, 1)) if padded else np.full((batch, 1), length)
    mask = (np.arange(length) < used).astype(np.int64)
    known = {"attention_mask": mask, "token_type_ids": np.zeros_like(mask)}
    highest = 30_000 if "input_ids" in names else 100
    return {name: known.get(name, generator.integers(1, highest, mask.shape) * mask) for name in names}


def _transformer(kind: str, name: str, tiny: dict[str, Any] | None) -> Any:
    transformers = library("transformers")
    transformers.logging.set_verbosity_error()  # it lists each weight of the text tower as unused
    transformers.logging.disable_progress_bar()
    model_class = getattr(transformers, kind)
    if tiny is None:
        return model_class.from_pretrained(name).eval()
    library("torch").manual_seed(0)
    return model_class(model_class.config_class(**tiny)).eval()


def text_encoder_in_pytorch() -> Any:
    return _transformer("BertModel", "sentence-transformers/all-MiniLM-L6-v2", None)


def vision_tower(small: bool) -> Any:
    tiny = {
        "hidden_size": 32,
        "intermediate_size": 32,
        "num_hidden_layers": 1,
        "num_attention_heads": 2,
        "image_size": 64,
    }
    return _transformer("SiglipVisionModel", "google/siglip-base-patch16-224", tiny if small else None)


def image_classifier(small: bool) -> Any:
    tiny = {"embedding_size": 8, "hidden_sizes": [32], "depths": [1]}
    return _transformer("ResNetForImageClassification", "microsoft/resnet-50", tiny if small else None)


def language_model(small: bool) -> Any:
    tiny = {"n_embd": 32, "n_layer": 1, "n_head": 2, "vocab_size": 100, "bos_token_id": 0, "eos_token_id": 0}
    return _transformer("GPT2LMHeadModel", "distilbert/distilgpt2", tiny if small else None)

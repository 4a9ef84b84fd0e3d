"""Word vectors from the input layer of all-MiniLM-L6-v2 (Apache-2.0). Only training needs them."""

import json
from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path

import numpy as np
import onnx
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from sklearn.preprocessing import normalize

_REPOSITORY = "Xenova/all-MiniLM-L6-v2"
_REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"


def word_vectors(words: Sequence[str]) -> NDArray[np.float32]:
    """Centred and of unit length. A word that MiniLM lacks takes its longest known beginning's."""
    tokenizer, network = (
        Path(hf_hub_download(_REPOSITORY, name, revision=_REVISION))
        for name in ("tokenizer.json", "onnx/model_quantized.onnx")
    )
    ids = json.loads(tokenizer.read_text(encoding="utf-8"))["model"]["vocab"]
    tensors = {tensor.name: tensor for tensor in onnx.load(network).graph.initializer}
    table = onnx.numpy_helper.to_array(tensors["embeddings.word_embeddings.weight_quantized"])
    stems = (max(filter(ids.get, accumulate(word)), key=len, default="[UNK]") for word in words)
    vectors = table[[ids[stem] for stem in stems]].astype(np.float32)
    unit: NDArray[np.float32] = normalize(vectors - vectors.mean(axis=0))
    return unit

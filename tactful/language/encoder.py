"""The sentence encoder that every classifier shares, served by ONNX Runtime."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tactful.errors import TactfulError

DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2"
MAX_TOKENS = 128
_WORTH_THREADS = 32
_MAX_THREADS = 8
_FILES = ("tokenizer.json", "onnx/model_quantized.onnx")

Vectors = NDArray[np.float32]


def model_files(model: str = DEFAULT_MODEL) -> list[Path]:
    """The tokenizer and the network, from a folder or from Hugging Face by name."""
    if Path(model).is_dir():
        files = [Path(model, name) for name in _FILES]
        if missing := [str(file) for file in files if not file.is_file()]:
            raise TactfulError(f"the encoder folder lacks {' and '.join(missing)}.")
        return files
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    try:
        # The cache first: once downloaded, starting needs no network.
        cached = [try_to_load_from_cache(model, name) for name in _FILES]
        return [
            Path(path if isinstance(path, str) else hf_hub_download(model, name))
            for name, path in zip(_FILES, cached, strict=True)
        ]
    except (OSError, ValueError) as error:
        raise TactfulError(
            f'cannot get the encoder "{model}" from Hugging Face ({type(error).__name__}). '
            f"Check the connection, or name a folder that holds {' and '.join(_FILES)}."
        ) from None


class Encoder:
    def __init__(self, model: str = DEFAULT_MODEL) -> None:
        # ONNX Runtime would otherwise report usage where its build supports that.
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
        import onnxruntime
        from tokenizers import Tokenizer

        tokenizer, network = model_files(model)
        self._tokenizer = Tokenizer.from_file(str(tokenizer))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MAX_TOKENS)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(str(network), options)

    def encode(self, texts: Sequence[str]) -> Vectors:
        """One unit vector a text."""
        if len(texts) < _WORTH_THREADS:
            return np.array([self._encode_one(text) for text in texts], dtype=np.float32)
        # ONNX Runtime releases the GIL, and a text's vector does not depend on its thread.
        with ThreadPoolExecutor(min(os.cpu_count() or 1, _MAX_THREADS)) as pool:
            return np.array(list(pool.map(self._encode_one, texts)), dtype=np.float32)

    def _encode_one(self, text: str) -> Vectors:
        # Never batched: the network quantises per input, so a batch would change the result.
        ids = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)
        inputs = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        mean: Vectors = self._session.run(None, inputs)[0][0].mean(axis=0)
        return mean / np.linalg.norm(mean)


@cache
def shared_encoder(model: str = DEFAULT_MODEL) -> Encoder:
    return Encoder(model)

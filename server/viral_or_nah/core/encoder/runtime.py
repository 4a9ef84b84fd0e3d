"""The one place that knows of ONNX Runtime."""

from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from typing import Any, TypeVar

import numpy as np
import onnxruntime
from numpy.typing import NDArray

Item = TypeVar("Item")
Answer = TypeVar("Answer")

_BATCH = 16


def side_by_side(run: Callable[[Item], Answer], items: Iterable[Item]) -> list[Answer]:
    """Networks run outside the interpreter's lock, so two items take about as long as one.

    Few are taken ahead, so that whoever gives them can follow the work, pause it or stop it.
    """
    answers: list[Answer] = []
    remaining = iter(items)
    with ThreadPoolExecutor(2) as threads:  # its own, so that no keystroke queues behind a table
        while batch := list(islice(remaining, _BATCH)):
            answers += threads.map(run, batch) if batch[1:] else map(run, batch)
    return answers


class Network:
    def __init__(self, onnx: bytes) -> None:
        onnxruntime.disable_telemetry_events()  # on Windows, older builds ignore the variable
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # a draft is too little work to share between threads
        options.enable_mem_pattern = False  # it would keep a plan for every shape of input
        options.enable_cpu_mem_arena = False  # it would keep its largest run's memory
        options.log_severity_level = 4  # errors are raised, and said once
        try:
            self._session = onnxruntime.InferenceSession(onnx, options)
        except Exception as error:  # its errors share no base class
            raise ValueError("This is not an ONNX network.") from error
        self._session._model_bytes = None  # a copy that it keeps only to fall back from a GPU
        self._outputs = [output.name for output in self._session.get_outputs()]
        self.notes: Mapping[str, str] = self._session.get_modelmeta().custom_metadata_map

    def run(self, inputs: Mapping[str, NDArray[Any]]) -> dict[str, NDArray[np.float32]]:
        return dict(zip(self._outputs, self._session.run(None, inputs), strict=True))

"""Write the LSTMs and the linear model as one ONNX graph, with each LSTM as one fused node.

Keras's own export turns an LSTM into a loop, which is ten times slower. ONNX wants time first,
so tensors here are [t, n, ...] where those in Keras are [n, t, ...].
"""

from collections.abc import Sequence

import numpy as np
from keras import layers
from onnx import TensorProto

from viral_or_nah.core.chance.cards import Floats
from viral_or_nah.core.chance.networks import LINEAR, LSTM, UNLEARNED
from viral_or_nah.core.chance.vocabulary import PADDING, SEPARATOR, UNKNOWN_WORD
from viral_or_nah_training.network.graph import Graph
from viral_or_nah_training.network.linear import WordWeights
from viral_or_nah_training.network.lstm import VECTOR_SCALE, CardLstm


def export_cards(lstms: Sequence[CardLstm], linear: WordWeights, unlearned: Sequence[str]) -> bytes:
    graph = _CardGraph(lstms[0])
    outputs = {LSTM: graph.op("Mean", *map(graph.lstm, lstms)), LINEAR: graph.linear(linear)}
    flat = {name: graph.op("Squeeze", node, [1]) for name, node in outputs.items()}
    return graph.serialise(flat, notes={UNLEARNED: " ".join(unlearned)})


class _CardGraph(Graph):
    def __init__(self, lstm: CardLstm) -> None:
        super().__init__()
        op = self.op
        self._words = op("Transpose", self.input("words", TensorProto.INT32, ["n", "t"]))
        self._read = self._flags(op("Greater", self._words, np.int32(PADDING)))
        # A draft's variants share nearly all their words, so each word is embedded only once.
        distinct, _, places = self.ops("Unique", 3, op("Cast", self._words, to=TensorProto.INT64))
        self._places = op("Reshape", places, op("Shape", self._words))
        self._vectors = op("Cast", op("Gather", lstm.vectors, distinct), to=TensorProto.FLOAT)
        self._own_ids = op("Where", op("Less", distinct, lstm.own_words), distinct, UNKNOWN_WORD)

    def lstm(self, lstm: CardLstm) -> str:
        op = self.op
        projection = lstm.projection.get_weights()[0] * np.float32(VECTOR_SCALE)
        own = op("Gather", *lstm.own.get_weights(), self._own_ids)
        tokens = op("Gather", op("Add", op("MatMul", self._vectors, projection), own), self._places)
        kernel, recurrent, bias = map(_in_onnx_gate_order, lstm.lstm.get_weights())
        biases = np.concatenate([bias, np.zeros_like(bias)], axis=1)
        fused = op("LSTM", tokens, kernel, recurrent, biases, hidden_size=lstm.lstm.units)
        states = op("Squeeze", fused, [1])
        floor = op("Mul", op("Sub", self._read, 1.0), 2.0)
        strongest = op("ReduceMax", op("Add", states, floor), axes=[0], keepdims=0)
        mean = op("Div", self._sum(op("Mul", states, self._read)), self._sum(self._read))
        hidden = self._dense(lstm.hidden, op("Concat", strongest, mean, axis=1))
        return self._dense(lstm.output, op("Relu", hidden))  # [n, 1]

    def linear(self, weights: WordWeights) -> str:
        op = self.op
        in_subtitle = op("CumSum", self._flags(op("Equal", self._words, np.int32(SEPARATOR))), 0)
        squares = op("Gather", weights.rarity[:, None] ** 2, self._words)

        def weigh(table: Floats, counted: str) -> str:
            total = self._sum(op("Mul", op("Gather", table[:, None], self._words), counted))
            return op(
                "Div", total, op("Sqrt", op("Max", self._sum(op("Mul", squares, counted)), 1.0))
            )

        title = weigh(weights.title, op("Sub", 1.0, in_subtitle))
        return op("Add", title, weigh(weights.subtitle, in_subtitle))

    def _flags(self, truths: str) -> str:
        return self.op("Unsqueeze", self.op("Cast", truths, to=TensorProto.FLOAT), [2])

    def _sum(self, values: str) -> str:
        return self.op("ReduceSum", values, [0], keepdims=0)

    def _dense(self, layer: layers.Dense, values: str) -> str:
        return self.op("Gemm", values, *layer.get_weights())


def _in_onnx_gate_order(weights: Floats) -> Floats:
    input_gate, forget_gate, cell, output_gate = np.split(weights.T, 4)
    return np.concatenate([input_gate, output_gate, forget_gate, cell])[None]

"""Write MiniLM as ONNX, with a byte for each weight. It reads one text a run: [t, w]."""

from functools import reduce

import numpy as np
from keras import layers
from onnx import TensorProto

from viral_or_nah.core.chance.cards import Floats
from viral_or_nah.core.encoder.minilm import ON_BASE, WIDTH
from viral_or_nah_training.minilm.layers import EPSILON, HEAD_WIDTH, HEADS, Block, MiniLM
from viral_or_nah_training.network.graph import Graph

BASE_BLOCKS = 2
"""Of the six. Users' model folders stand on these, so they must never change."""
_LARGEST_WEIGHT = 63
"""Seven bits. With eight, the sums overflow on Intel and AMD processors that lack VNNI."""


def export_minilm(minilm: MiniLM, head: Floats | None = None, *, on_base: bool = False) -> bytes:
    """Its output is the mean of the states, times `head` if there is one.

    One whose lowest blocks are untuned can stand `on_base`, and leave them out.
    """
    graph = _MiniLMGraph()
    if on_base:
        states = graph.input("states", TensorProto.FLOAT, ["t", WIDTH])
        states = reduce(graph.block, minilm.blocks[BASE_BLOCKS:], states)
    else:
        states = reduce(graph.block, minilm.blocks, graph.placed_vectors(minilm))
    mean = graph.op("ReduceMean", states, axes=[0], keepdims=0)
    output = mean if head is None else graph.op("MatMul", mean, head)
    return graph.serialise({"output": output}, notes={ON_BASE: ""} if on_base else {})


def export_base(minilm: MiniLM) -> bytes:
    graph = _MiniLMGraph()
    states = reduce(graph.block, minilm.blocks[:BASE_BLOCKS], graph.placed_vectors(minilm))
    return graph.serialise({"output": states}, notes={})


class _MiniLMGraph(Graph):
    def placed_vectors(self, minilm: MiniLM) -> str:
        vectors = self.input("vectors", TensorProto.FLOAT, ["t", WIDTH])
        places = self.op("Slice", minilm.places, [0], self.op("Shape", vectors, end=1))
        return self.norm(minilm.norm, self.op("Add", vectors, places))

    def block(self, states: str, block: Block) -> str:
        op = self.op
        heads = op("Reshape", self.dense(block.query_key_value, states), [0, -1, HEAD_WIDTH])
        query, key, value = self.ops(
            "Split", 3, op("Transpose", heads, perm=[1, 0, 2]), [HEADS] * 3
        )
        affinity = op("MatMul", query, op("Transpose", key, perm=[0, 2, 1]))  # [heads, t, t]
        attention = op("Softmax", op("Mul", affinity, HEAD_WIDTH**-0.5))
        mixed = op("Transpose", op("MatMul", attention, value), perm=[1, 0, 2])
        attended = self.dense(block.attended, op("Reshape", mixed, [0, WIDTH]))
        states = self.norm(block.attended_norm, op("Add", states, attended))
        narrow = self.dense(block.narrow, self.gelu(self.dense(block.widen, states)))
        return self.norm(block.output_norm, op("Add", states, narrow))

    def dense(self, layer: layers.Dense, values: str) -> str:
        """Each column of weights has its own scale, and so has each piece's row of values."""
        op = self.op
        kernel, bias = layer.get_weights()
        steps = np.abs(kernel).max(axis=0) / _LARGEST_WEIGHT
        sizes = op("ReduceMax", op("Abs", values), axes=[1])
        whole, step, zero = self.ops("DynamicQuantizeLinear", 3, op("Div", values, sizes))
        sums = op("MatMulInteger", whole, (kernel / steps).round().astype(np.int8), zero)
        product = op("Mul", op("Cast", sums, to=TensorProto.FLOAT), op("Mul", step, steps))
        return op("Add", op("Mul", product, sizes), bias)

    def norm(self, layer: layers.LayerNormalization, values: str) -> str:
        return self.op("LayerNormalization", values, *layer.get_weights(), epsilon=EPSILON)

    def gelu(self, values: str) -> str:
        share = self.op("Add", self.op("Erf", self.op("Div", values, 2**0.5)), 1.0)
        return self.op("Mul", self.op("Mul", values, share), 0.5)

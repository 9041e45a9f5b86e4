"""A BERT-style encoder's layers as a small int8 ONNX graph that takes word embeddings.

The graph is assembled from ONNX Runtime's fused operators rather than traced. That lets the last layer
compute the first token alone, which is all that CLS pooling reads.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from scopelens.records.arrays import Floats

RUNTIME_DOMAIN = "com.microsoft"
# CPUs without VNNI add pairs of products in 16 bits, which weights of a full 8 bits would overflow.
WEIGHT_LIMIT = 63
# A few channels are fifty times the others, and would leave those a few of int8's steps. This power of
# their excess moves from the activations into the weights, which leaves the product as it was.
SMOOTHING = 0.7


@dataclass(frozen=True)
class Architecture:
    """What the graph needs to know beyond the weights."""

    layers: int
    attention_heads: int
    epsilon: float
    first_position: int
    mean_pooling: bool


def export_layers(
    weights: Mapping[str, Floats], architecture: Architecture, centre: Floats, path: Path, int8: bool = True
) -> None:
    """Write a graph that maps one text's `inputs_embeds` to its unit vector, less `centre`."""
    graph = _Graph(weights, architecture, int8)
    state = graph.embeddings("inputs_embeds")
    for number in range(architecture.layers):
        first_only = number == architecture.layers - 1 and not architecture.mean_pooling
        state = graph.layer(state, f"encoder.layer.{number}", first_only)
    pooled = graph.node("LpNormalization", graph.node("ReduceMean", state, axes=[1], keepdims=0))
    output = graph.node("Sub", pooled, graph.constant(centre))
    width = len(centre)
    body = helper.make_graph(
        graph.nodes,
        "encoder",
        [helper.make_tensor_value_info("inputs_embeds", TensorProto.FLOAT, [1, "tokens", width])],
        [helper.make_tensor_value_info(output, TensorProto.FLOAT, [1, width])],
        graph.constants,
    )
    opsets = [helper.make_opsetid("", 17), helper.make_opsetid(RUNTIME_DOMAIN, 1)]
    onnx.save(helper.make_model(body, opset_imports=opsets, ir_version=8), path)


class _Graph:
    def __init__(self, weights: Mapping[str, Floats], architecture: Architecture, int8: bool) -> None:
        self.weights, self.architecture, self.int8 = weights, architecture, int8
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[onnx.TensorProto] = []

    def constant(self, array: NDArray[Any]) -> str:
        self.constants.append(numpy_helper.from_array(array, f"constant{len(self.constants)}"))
        return self.constants[-1].name

    def node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        output = f"{operator}{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, inputs, [output], **attributes))
        return output

    def embeddings(self, words: str) -> str:
        positions = self.weights["embeddings.position_embeddings.weight"][self.architecture.first_position :]
        table = positions + self.weights["embeddings.token_type_embeddings.weight"][0]
        length = self.node("Shape", words, start=1, end=2)
        return self._add_and_norm(words, self._head_of(self.constant(table[None]), length), "embeddings")

    def layer(self, state: str, name: str, first_only: bool) -> str:
        asking = self._head_of(state, self.constant(np.array([1]))) if first_only else state
        attended = self.node(
            "MultiHeadAttention",
            self._linear(asking, f"{name}.attention.self.query"),
            self._linear(state, f"{name}.attention.self.key"),
            self._linear(state, f"{name}.attention.self.value"),
            num_heads=self.architecture.attention_heads,
            domain=RUNTIME_DOMAIN,
        )
        mixed = self._linear(attended, f"{name}.attention.output.dense")
        state = self._add_and_norm(mixed, asking, f"{name}.attention.output")
        outliers = self._outliers(f"{name}.attention.output.LayerNorm")
        wide = self._linear(state, f"{name}.intermediate.dense", outliers)
        wide = self.node("Gelu", wide, domain=RUNTIME_DOMAIN)
        return self._add_and_norm(self._linear(wide, f"{name}.output.dense"), state, f"{name}.output")

    def _head_of(self, sequence: str, length: str) -> str:
        start, token_axis = self.constant(np.array([0])), self.constant(np.array([1]))
        return self.node("Slice", sequence, start, length, token_axis)

    def _add_and_norm(self, left: str, right: str, name: str) -> str:
        scale, shift = (self.constant(self.weights[f"{name}.LayerNorm.{p}"]) for p in ("weight", "bias"))
        total = self.node("Add", left, right)
        return self.node("LayerNormalization", total, scale, shift, epsilon=self.architecture.epsilon)

    def _outliers(self, norm: str) -> Floats:
        """By how much to shrink each channel that a layer norm blows up; 1 for the others."""
        reach = np.abs(self.weights[f"{norm}.weight"]) + np.abs(self.weights[f"{norm}.bias"]) / 3
        factors: Floats = np.maximum(reach / np.median(reach), 1) ** np.float32(SMOOTHING)
        return factors

    def _linear(self, state: str, name: str, outliers: Floats | None = None) -> str:
        weight, bias = self.weights[f"{name}.weight"].T, self.constant(self.weights[f"{name}.bias"])
        if outliers is not None:
            state, weight = self.node("Mul", state, self.constant(1 / outliers)), weight * outliers[:, None]
        if not self.int8:
            return self.node("Add", self.node("MatMul", state, self.constant(weight)), bias)
        scale = np.maximum(np.abs(weight).max(axis=0), 1e-8) / WEIGHT_LIMIT
        rounded = self.constant(np.round(weight / scale).astype(np.int8))
        return self.node(
            "DynamicQuantizeMatMul", state, rounded, self.constant(scale), "", bias, domain=RUNTIME_DOMAIN
        )

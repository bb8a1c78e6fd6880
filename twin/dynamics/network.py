"""A few small neural networks side by side, each with two hidden layers."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from twin.dynamics.columns import Floats, Ints

WIDTH, BATCH = 32, 256
LEARNING_RATE = 0.01
INPUT_SDS = 4  # an input further out than this is nothing that it has learnt about


@dataclass(frozen=True)
class Networks:
    centre: Floats
    spread: Floats
    weights: list[Floats]  # by layer; each is member x inputs x outputs
    biases: list[Floats]

    @classmethod
    def untrained(
        cls, inputs: Floats, members: int, outputs: int, chance: np.random.Generator
    ) -> "Networks":
        """They start by giving zeros."""
        sizes = list(pairwise((inputs.shape[1], WIDTH, WIDTH, outputs)))
        weights = [chance.standard_normal((members, *s), np.float32) / s[0] ** 0.5 for s in sizes]
        weights[-1][:] = 0
        biases = [np.zeros((members, 1, size), np.float32) for _, size in sizes]
        spread = inputs.std(axis=0, dtype=float).astype(np.float32)
        # An input that never varied is shut out, or its random weights would act when it does.
        return cls(inputs.mean(axis=0), np.where(spread > 1e-3, spread, 1e9), weights, biases)

    def __call__(self, inputs: Floats) -> Floats:
        """Member x row x output."""
        return self._layers(self._standard(inputs))[-1]

    def train(
        self,
        inputs: Floats,
        origin: Ints,
        batches: Ints,
        slopes: Callable[[Floats, Ints], Floats],
        decay: float,
    ) -> None:
        """AdamW. `batches` is step x member x example, and `origin` each example's input row.

        `slopes` gives the loss's gradient by the outputs, for some outputs and their examples.
        """
        inputs, tuned = self._standard(inputs), [*self.weights, *self.biases]
        means, squares = ([np.zeros_like(each) for each in tuned] for _ in range(2))
        for step, examples in enumerate(batches, 1):
            *layers, outputs = self._layers(inputs[origin[examples]])
            slope: Floats = slopes(outputs, examples).astype(np.float32)
            by_weight: list[Floats] = []
            by_bias: list[Floats] = []
            for layer, weight in zip(layers[::-1], self.weights[::-1], strict=True):
                by_weight.insert(0, layer.swapaxes(1, 2) @ slope)
                by_bias.insert(0, slope.sum(axis=1, keepdims=True))
                if layer is not layers[0]:
                    slope = slope @ weight.swapaxes(1, 2) * (layer > 0)
            rate = LEARNING_RATE * min(step / 30, 1 - step / len(batches))
            for each, gradient, mean, square in zip(
                tuned, by_weight + by_bias, means, squares, strict=True
            ):
                mean += 0.1 * (gradient - mean)
                square += max(0.01, 1 / step) * (gradient**2 - square)
                each -= rate * mean / (np.sqrt(square) + 1e-8)
            for weight in self.weights:
                weight *= 1 - rate * decay

    def _standard(self, inputs: Floats) -> Floats:
        return ((inputs - self.centre) / self.spread).clip(-INPUT_SDS, INPUT_SDS)

    def _layers(self, inputs: Floats) -> list[Floats]:
        layers = [inputs]
        for weight, bias in zip(self.weights, self.biases, strict=True):
            summed = layers[-1] @ weight + bias
            layers.append(summed if weight is self.weights[-1] else np.maximum(summed, 0))
        return layers

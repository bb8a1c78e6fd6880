"""Runs the networks through OpenVINO, an image a core, without importing torch."""

import shutil
import tempfile
import threading
import warnings
from collections.abc import Sequence
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

import numpy as np
import openvino as ov

from core.threads import cores
from detection.vision.boxes import Floats, Ints, Maps, Pixels
from detection.vision.card import fingerprint
from detection.vision.scaling import CROP_PX

SHAPES_KEPT = 24
TILE, REACH = 5, 2  # in cells; the box branch is two 3 x 3 convolutions


class OnCpu:
    batch = 1

    def __init__(self, weights: Path) -> None:
        self._core = ov.Core()
        if weights.suffix == ".safetensors":
            if not (folder := converted_folder(weights)).exists():
                _keep(_converted(weights), folder, weights.stem)
            self._models = {each.stem: self._core.read_model(each) for each in folder.glob("*.xml")}
        else:  # they are stored encrypted, so no clear copy may be kept
            self._models = _converted(weights)
        self._compiled = lru_cache(SHAPES_KEPT)(self._compile)
        self._compiling = threading.Lock()

    def maps(self, images: Sequence[Pixels]) -> list[Maps]:
        outputs = [self._run("scores", image) for image in images]
        return [(scores[0], partial(self._sides, scales)) for scores, *scales in outputs]

    def opinions(self, crops: Sequence[Pixels]) -> Floats:
        return np.concatenate([self._run("opinion", each)[0] for each in crops])

    def _sides(self, scales: list[Floats], anchors: Ints) -> Floats:
        """The box branch is a fifth of the network's work, so it runs only round these anchors."""
        sides, first = np.empty((len(anchors), 64), np.float32), 0
        for level, (features,) in enumerate(scales):
            shape = np.array(features.shape[1:])
            rows = np.flatnonzero((first <= anchors) & (anchors < first + shape.prod()))
            cells = np.column_stack(np.divmod(anchors[rows] - first, shape[1]))
            # Zero padding is right at the map's own edges, and is out of reach at a tile's.
            size = np.minimum(TILE + 2 * REACH, shape)
            corners = (cells // TILE * TILE - REACH).clip(0, shape - size)
            for top, left in set(map(tuple, corners.tolist())):
                tile = features[:, top : top + size[0], left : left + size[1]]
                own = (corners == (top, left)).all(axis=1)
                down, across = (cells[own] - (top, left)).T
                sides[rows[own]] = self._run(f"sides{level}", tile.copy())[0][0][:, down, across].T
            first += shape.prod()
        return sides

    def _run(self, network: str, image: np.ndarray) -> tuple[Floats, ...]:
        with self._compiling:
            compiled, idle = self._compiled(network, image.shape)
            if not idle:
                # OpenVINO's bindings can deadlock if two threads make their first call at once.
                idle.append(compiled.create_infer_request())
                idle[0].infer(image[None], share_inputs=True).to_tuple()
            request = idle.pop()
        outputs = request.infer(image[None], share_inputs=True).to_tuple()
        idle.append(request)
        return outputs

    def _compile(
        self, network: str, shape: tuple[int, ...]
    ) -> tuple[ov.CompiledModel, list[ov.InferRequest]]:
        model = self._models[network].clone()
        model.reshape([1, *shape])
        # It takes bf16 by itself on the CPUs that have it.
        hints = {"PERFORMANCE_HINT": "THROUGHPUT", "ENABLE_CPU_PINNING": False}
        hints["NUM_STREAMS"] = cores()
        return self._core.compile_model(model, "CPU", hints), []


def converted_folder(weights: Path) -> Path:
    """Where OpenVINO's form of these weights is kept. It is made when they are first used."""
    return weights.with_name(f"{weights.stem}-{fingerprint(weights)}.openvino")


def _converted(weights: Path) -> dict[str, ov.Model]:
    import torch

    from detection.vision.saved import Scores, load_networks

    detector, opinion = load_networks(weights)
    crop = torch.zeros(1, CROP_PX, CROP_PX, 3, dtype=torch.uint8)
    networks: dict[str, tuple[Any, torch.Tensor, list[int]]] = {
        "scores": (Scores(detector).eval(), crop, [1, -1, -1, 3])
    }
    for level, tile in enumerate(detector.scales(crop)):
        networks[f"sides{level}"] = (
            detector.head.cv2[level],
            tile.detach(),
            [1, tile.shape[1], -1, -1],
        )
    if opinion:
        networks["opinion"] = (opinion, crop, list(crop.shape))
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # tracing warns of every shape that it reads
        return {
            name: ov.convert_model(
                network, example_input=example, input=[(shape, example.numpy().dtype.type)]
            )
            for name, (network, example, shape) in networks.items()
        }


def _keep(models: dict[str, ov.Model], folder: Path, stem: str) -> None:
    with tempfile.TemporaryDirectory(dir=folder.parent) as draft:
        for name, model in models.items():
            ov.save_model(model, Path(draft, "all", f"{name}.xml"))
        for stale in folder.parent.glob(f"{stem}-{'?' * 12}.openvino"):
            if stale != folder:
                shutil.rmtree(stale, ignore_errors=True)
        if not folder.exists():  # another worker may have been quicker
            Path(draft, "all").rename(folder)

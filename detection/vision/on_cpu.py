"""Runs the networks through OpenVINO, an image a core, without importing torch."""

import shutil
import tempfile
import threading
import warnings
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
import openvino as ov

from detection.vision.boxes import Floats, Pixels
from detection.vision.card import fingerprint
from detection.vision.scaling import CROP_PX

SHAPES_KEPT = 8


class OnCpu:
    batch = 1

    def __init__(self, weights: Path) -> None:
        self._folder, self._core = converted_folder(weights), ov.Core()
        if not self._folder.exists():
            _convert(weights, self._folder)
        self._compiled = lru_cache(SHAPES_KEPT)(self._compile)
        self._compiling = threading.Lock()

    def maps(self, images: Sequence[Pixels]) -> list[tuple[Floats, Floats]]:
        outputs = [self._run("detector", image) for image in images]
        return [(sides[0], scores[0]) for sides, scores in outputs]

    def opinions(self, crops: Sequence[Pixels]) -> Floats:
        return np.concatenate([self._run("opinion", each)[0] for each in crops])

    def _run(self, network: str, image: Pixels) -> tuple[Floats, ...]:
        with self._compiling:
            compiled, idle = self._compiled(network, image.shape)
            request = idle.pop() if idle else compiled.create_infer_request()
        outputs = request.infer(image[None], share_inputs=True).to_tuple()
        idle.append(request)
        return outputs

    def _compile(
        self, network: str, shape: tuple[int, ...]
    ) -> tuple[ov.CompiledModel, list[ov.InferRequest]]:
        model = self._core.read_model(self._folder / f"{network}.xml")
        model.reshape([1, *shape])
        # It takes bf16 by itself on the CPUs that have it.
        hints = {"PERFORMANCE_HINT": "THROUGHPUT", "ENABLE_CPU_PINNING": False}
        hints["NUM_STREAMS"] = cores()
        return self._core.compile_model(model, "CPU", hints), []


def cores() -> int:
    return int(ov.Core().get_property("CPU", "RANGE_FOR_STREAMS")[1])


def converted_folder(weights: Path) -> Path:
    """Where OpenVINO's form of these weights is kept. It is made when they are first used."""
    return weights.with_name(f"{weights.stem}-{fingerprint(weights)}.openvino")


def _convert(weights: Path, folder: Path) -> None:
    import torch

    from detection.vision.saved import Maps, load_networks

    detector, opinion = load_networks(weights)
    example = torch.zeros(1, CROP_PX, CROP_PX, 3, dtype=torch.uint8)
    networks: dict[str, tuple[torch.nn.Module, list[int]]] = {
        "detector": (Maps(detector).eval(), [1, -1, -1, 3])
    }
    if opinion:
        networks["opinion"] = (opinion, list(example.shape))
    with tempfile.TemporaryDirectory(dir=folder.parent) as draft, warnings.catch_warnings():
        warnings.simplefilter("ignore")  # tracing warns of every shape that it reads
        for name, (network, shape) in networks.items():
            model = ov.convert_model(network, example_input=example, input=[(shape, ov.Type.u8)])
            ov.save_model(model, Path(draft, "all", f"{name}.xml"))
        for stale in folder.parent.glob(f"{weights.stem}-{'?' * 12}.openvino"):
            if stale != folder:
                shutil.rmtree(stale, ignore_errors=True)
        if not folder.exists():  # another worker may have been quicker
            Path(draft, "all").rename(folder)

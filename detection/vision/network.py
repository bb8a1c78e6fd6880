"""YOLO11's neck and head on an ImageNet backbone."""

from typing import Any

import timm
import torch  # before ultralytics, which would hold it to one thread
from PIL import Image
from torch import Tensor, nn
from torch.nn.functional import interpolate
from ultralytics.nn.modules import C2PSA, SPPF, C3k2, Conv, Detect
from ultralytics.utils.patches import _image_open

from detection.vision.attention import Cbam
from detection.vision.card import Recipe
from detection.vision.scaling import STRIDES

# Ultralytics swaps in a version that meets any unreadable file by installing a package.
Image.open = _image_open

WIDTHS = (64, 128, 256)  # YOLO11n's


def best_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def reduced_precision(device: torch.device) -> torch.autocast:
    """bf16 where the hardware has it. Emulated, it would be slower than full precision."""
    if device.type == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        native = torch.cpu._is_avx512_bf16_supported()
    return torch.autocast(device.type, torch.bfloat16, enabled=native)


class Neck(nn.Module):
    """Mixes three scales: coarse to fine, then fine to coarse."""

    def __init__(self, channels: list[int], attention: str) -> None:
        super().__init__()
        fine, middle, coarse = WIDTHS
        self.narrow = nn.ModuleList(Conv(*pair) for pair in zip(channels, WIDTHS, strict=True))
        self.pool = Cbam(coarse) if attention == "I" else SPPF(coarse, coarse)
        self.attend = C2PSA(coarse, coarse)
        self.down_to_middle = C3k2(coarse + middle, middle)
        self.down_to_fine = C3k2(middle + fine, fine)
        self.shrink_fine = Conv(fine, fine, 3, 2)
        self.up_to_middle = C3k2(fine + middle, middle)
        self.shrink_middle = Conv(middle, middle, 3, 2)
        self.up_to_coarse = C3k2(middle + coarse, coarse, c3k=True)
        self.refine = nn.ModuleList(Cbam(n) if attention == "II" else nn.Identity() for n in WIDTHS)

    def forward(self, features: list[Tensor]) -> list[Tensor]:
        fine, middle, coarse = (conv(x) for conv, x in zip(self.narrow, features, strict=True))
        coarse = self.attend(self.pool(coarse))
        middle = self.down_to_middle(torch.cat([interpolate(coarse, scale_factor=2), middle], 1))
        fine = self.down_to_fine(torch.cat([interpolate(middle, scale_factor=2), fine], 1))
        middle = self.up_to_middle(torch.cat([self.shrink_fine(fine), middle], 1))
        coarse = self.up_to_coarse(torch.cat([self.shrink_middle(middle), coarse], 1))
        return [refine(x) for refine, x in zip(self.refine, (fine, middle, coarse), strict=True)]


class Yolo(nn.Module):
    """Takes RGB bytes, shaped (batch, height, width, 3)."""

    mean: Tensor
    spread: Tensor

    def __init__(self, recipe: Recipe, classes: int, *, pretrained: bool = False) -> None:
        super().__init__()
        self.backbone: Any = timm.create_model(
            recipe.backbone, pretrained=pretrained, features_only=True, out_indices=(-3, -2, -1)
        )
        self.neck = Neck(self.backbone.feature_info.channels(), recipe.attention)
        self.head = Detect(classes, ch=WIDTHS)
        self.head.stride = torch.tensor(STRIDES, dtype=torch.float32)
        self.head.bias_init()
        for name, key in (("mean", "mean"), ("spread", "std")):
            values = torch.tensor(self.backbone.pretrained_cfg[key]).view(1, 3, 1, 1)
            self.register_buffer(name, values * 255)

    def forward(self, images: Tensor) -> Any:
        return self.head(self.scales(images))

    def scales(self, images: Tensor) -> list[Tensor]:
        pixels = (images.permute(0, 3, 1, 2).float() - self.mean) / self.spread
        return self.neck(self.backbone(pixels))

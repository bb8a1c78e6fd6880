"""CBAM (Woo, Park, Lee and Kweon, 2018): weigh the channels, then the places."""

import torch
from torch import Tensor, nn

REDUCTION = 16
SPATIAL_KERNEL = 7


class Cbam(nn.Module):
    def __init__(self, channels: int) -> None:
        super().__init__()
        hidden = max(channels // REDUCTION, 1)
        self.mlp = nn.Sequential(
            nn.Linear(channels, hidden, bias=False),
            nn.ReLU(),
            nn.Linear(hidden, channels, bias=False),
        )
        self.spatial = nn.Conv2d(2, 1, SPATIAL_KERNEL, padding=SPATIAL_KERNEL // 2, bias=False)

    def forward(self, features: Tensor) -> Tensor:
        what = self.mlp(features.mean((2, 3))) + self.mlp(features.amax((2, 3)))
        features = features * what.sigmoid()[..., None, None]
        where = self.spatial(torch.stack([features.mean(1), features.amax(1)], 1))
        return features * where.sigmoid()

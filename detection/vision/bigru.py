"""The road paper's CNN-BiGRU, which gives a second opinion on each box."""

from itertools import pairwise

from torch import Tensor, nn

from detection.vision.fusion import VERDICTS
from detection.vision.scaling import CROP_PX

CHANNELS = (3, 16, 32, 64)  # the paper leaves these open
HIDDEN = 128


class CnnBiGru(nn.Module):
    """Takes RGB bytes, shaped (batch, 128, 128, 3). Gives a logit for each verdict."""

    def __init__(self) -> None:
        super().__init__()
        self.cnn = nn.Sequential()
        for before, after in pairwise(CHANNELS):
            layers = nn.Conv2d(before, after, 3, 1, 1), nn.ReLU(), nn.BatchNorm2d(after)
            self.cnn.append(nn.Sequential(*layers, nn.MaxPool2d(2)))
        side = CROP_PX // 2 ** len(self.cnn)
        self.gru = nn.GRU(side * CHANNELS[-1], HIDDEN, 2, batch_first=True, bidirectional=True)
        self.mlp = nn.Sequential(
            nn.Flatten(),
            nn.Dropout(0.5),
            nn.Linear(side * 2 * HIDDEN, 64),
            nn.ReLU(),
            nn.Linear(64, len(VERDICTS)),
        )

    def forward(self, crops: Tensor) -> Tensor:
        pixels = crops.permute(0, 3, 1, 2).float()
        # Cracks are faint, and the light varies more than they do.
        pixels = (pixels - pixels.mean((2, 3), keepdim=True)) / 32
        rows = self.cnn(pixels).permute(0, 2, 3, 1).flatten(2)
        return self.mlp(self.gru(rows)[0])

"""The road paper's CNN-BiGRU. On images, it gives a second opinion on each box."""

from collections.abc import Sequence
from itertools import pairwise

from torch import Tensor, nn

from detection.vision.fusion import VERDICTS
from detection.vision.scaling import CROP_PX

WIDTHS = (16, 32, 64)  # the paper leaves these open
HIDDEN = 128
LAYERS = {
    1: (nn.Conv1d, nn.BatchNorm1d, nn.MaxPool1d),
    2: (nn.Conv2d, nn.BatchNorm2d, nn.MaxPool2d),
}


class Design(nn.Module):
    """For inputs of this shape, channels first. The first axis after them gives the time steps."""

    def __init__(self, shape: Sequence[int], kernel: int = 3, hidden: int = HIDDEN) -> None:
        super().__init__()
        channels, *sides = shape
        convolution, norm, pool = LAYERS[len(sides)]
        self.cnn = nn.Sequential()
        for before, after in pairwise((channels, *WIDTHS)):
            layers = convolution(before, after, kernel, 1, kernel // 2), nn.ReLU(), norm(after)
            self.cnn.append(nn.Sequential(*layers, pool(2)))
        steps, across, *_ = *(side // 2 ** len(WIDTHS) for side in sides), 1
        self.gru = nn.GRU(across * WIDTHS[-1], hidden, 2, batch_first=True, bidirectional=True)
        self.mlp = nn.Sequential(
            nn.Flatten(),
            nn.Dropout(0.5),
            nn.Linear(steps * 2 * hidden, 64),
            nn.ReLU(),
            nn.Linear(64, len(VERDICTS)),
        )

    def logits(self, inputs: Tensor) -> Tensor:
        """One for each verdict."""
        steps = self.cnn(inputs).movedim(1, -1).flatten(2)
        return self.mlp(self.gru(steps)[0])


class CnnBiGru(Design):
    """Takes RGB bytes, shaped (batch, 128, 128, 3)."""

    def __init__(self) -> None:
        super().__init__((3, CROP_PX, CROP_PX))

    def forward(self, crops: Tensor) -> Tensor:
        pixels = crops.permute(0, 3, 1, 2).float()
        # Cracks are faint, and the light varies more than they do.
        return self.logits((pixels - pixels.mean((2, 3), keepdim=True)) / 32)

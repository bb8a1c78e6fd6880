"""What sensors measure."""

from dataclasses import dataclass
from math import inf


@dataclass(frozen=True)
class Quantity:
    label: str
    unit: str
    limit: float = inf  # a reading this far from rest raises an alert
    margin: float = inf  # one at least this far outside its usual range may
    adds_up: bool = False  # a reading is the amount since the one before

    @property
    def alerts(self) -> bool:
        return self.limit < inf


QUANTITIES = {
    "strain": Quantity("Strain", "µm/m", limit=1000, margin=150),
    "deflection": Quantity("Deflection", "mm", limit=50, margin=2),
    "vibration": Quantity("Vibration", "m/s²", limit=10, margin=1),
    **{f"a{axis}": Quantity(f"Acceleration {axis}", "m/s²", 15, 1) for axis in "xyz"},
    "speed": Quantity("Speed", "km/h"),
    "vehicles": Quantity("Vehicles", "", adds_up=True),
    "aadt": Quantity("Traffic", "a day"),
    "trucks": Quantity("Trucks", "a day"),
    "tonnage": Quantity("Tonnage", ""),
    "temperature": Quantity("Temperature", "°C"),
    "tmin": Quantity("Lowest temperature", "°C"),
    "tmax": Quantity("Highest temperature", "°C"),
    "rain": Quantity("Rain", "mm", adds_up=True),
}
AXES = ("ax", "ay", "az")
MOTION = (*AXES, "speed")
WEATHER = ("temperature", "tmin", "tmax", "rain")
# The twin's feature that each informs.
STRUCTURAL = {"strain": "peak_strain", "deflection": "deflection_mm"}
STRUCTURAL |= dict.fromkeys(("vibration", *AXES), "vibration_rms")

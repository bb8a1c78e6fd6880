"""Camera profiles: the presets, and an agency's own."""

from dataclasses import asdict

from core.errors import InputError
from detection.models import CameraProfile
from detection.vision.ground import PRESETS, Camera


def all_cameras() -> list[Camera]:
    return [*PRESETS, *(each.camera for each in CameraProfile.objects.order_by("name"))]


def camera_named(name: str) -> Camera:
    known = {each.name.casefold(): each for each in all_cameras()}
    if camera := known.get(name.strip().casefold()):
        return camera
    names = ", ".join(each.name for each in known.values())
    raise InputError(f"There is no camera profile '{name}'. Choose from: {names}.")


def save_camera(camera: Camera) -> None:
    if camera.name.casefold() in (each.name for each in PRESETS):
        raise InputError(f"'{camera.name}' is a preset. Give your profile a name of its own.")
    if camera.bonnet < camera.horizon + 0.1:
        raise InputError("There is no road between the horizon and the bonnet.")
    CameraProfile.objects.update_or_create(name__iexact=camera.name, defaults=asdict(camera))

"""The classes that the detectors know, and what public data sets call them."""

ROAD_DAMAGE = ("longitudinal_crack", "transverse_crack", "alligator_crack", "pothole")
RAIL_DAMAGE = ("defective_fastener", "surface_defect", "missing_nut")
RAIL_DEFECTS = (*RAIL_DAMAGE, "fishplate_failure", "rail_break")
RAIL_CONTEXT = ("fishplate", "joint", "weld", "braid", "clamp", "marking")
VEHICLE = "vehicle"  # found only to know what road it hides

OTHER_NAMES = {
    "d00": "longitudinal_crack",
    "d10": "transverse_crack",
    "d20": "alligator_crack",
    "d40": "pothole",
    "d43": "faded_marking",
    "d44": "faded_marking",
    "d50": "manhole",
    "repair": "patch",
    "missing_fastener": "defective_fastener",
    "missing_bolt": "missing_nut",
    "defective_fishplate": "fishplate_failure",
    "intact_fishplate": "fishplate",
    **dict.fromkeys(("d_dent", "d_crush", "d_scratch", "d_slant"), "surface_defect"),
}
# Words too common to mean these, unless the labels have some other rail class.
RAIL_NAMES = {"damage": "surface_defect", "gap": "joint"}
# For a detector that knows the second class and not the first.
IS_ALSO = {"fishplate_failure": "fishplate"}

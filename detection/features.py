from assets.registry import Export, Layer, Section, registry
from detection import layers, selectors
from detection.stepping import photos

GROUP = "Surveys and sensors"

registry.layers["defects"] = Layer("Defects", layers.defects, 30, GROUP)
registry.layers["coverage"] = Layer("Survey coverage", layers.coverage, 31, GROUP)
registry.layers["surveyed"] = Layer("Last surveyed", layers.survey_age, 32, GROUP)
registry.marks["defects"] = layers.standing_defects
registry.sections.append(Section(20, "detection/_photos.html", photos, asks=("photo",)))
registry.exports["frames"] = Export(
    "Survey photos", selectors.frames_on, selectors.frame_table, selectors.POINT_BOUNDS
)
registry.exports["defects"] = Export(
    "Defects", selectors.defects_on, selectors.defect_table, selectors.POINT_BOUNDS
)
registry.exports["coverage"] = Export(
    "Survey coverage", selectors.coverage_on, selectors.coverage_table
)

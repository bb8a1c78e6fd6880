"""Detectors: images in, boxes out. Nothing here imports Django."""

import logging
import os
import sys
import tempfile

# Ultralytics reads these on import. Left alone it probes the network, reports usage
# and installs packages.
os.environ["YOLO_OFFLINE"] = "true"
os.environ["YOLO_AUTOINSTALL"] = "false"
os.environ["YOLO_VERBOSE"] = "false"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
os.environ.setdefault("YOLO_CONFIG_DIR", tempfile.gettempdir())
logging.getLogger("timm").setLevel(logging.ERROR)  # it warns of the classifier that we leave out

# OpenVINO reports every import to its makers, unless this module cannot be found.
sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]

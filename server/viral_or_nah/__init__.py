"""Score a Medium draft: its chance of going viral, with hints."""

import os

__version__ = "0.3.0"

# ONNX Runtime reports its use to Microsoft unless this is set before it is first imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

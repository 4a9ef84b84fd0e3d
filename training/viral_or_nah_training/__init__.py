"""Build, calibrate and evaluate the model from real stories."""

import os

os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
# Training is sized for a CPU, where a seed gives the same model each time.
os.environ.setdefault("CUDA_VISIBLE_DEVICES", "-1")
os.environ.setdefault("TF_ENABLE_ONEDNN_OPTS", "0")

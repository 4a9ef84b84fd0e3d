"""Build, calibrate and evaluate the model from real stories."""

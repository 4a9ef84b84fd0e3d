"""MiniLM, the small models that stand on it, and ONNX Runtime."""

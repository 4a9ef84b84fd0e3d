"""The networks: built and fitted in Keras, exported to ONNX.

score = LSTMs over the card + a linear partner - a guard against stuffing + the body's effect
"""

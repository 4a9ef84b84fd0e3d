"""A model folder, and the chance that it gives a draft. Start at `model`."""

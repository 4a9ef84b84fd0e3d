"""How good a model is: held-out figures, each beside a baseline and with an interval."""

"""An optional language model on this machine, which is asked for titles."""

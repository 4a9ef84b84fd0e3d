"""Score a Medium draft: its chance of going viral, with hints."""

__version__ = "0.1.0"

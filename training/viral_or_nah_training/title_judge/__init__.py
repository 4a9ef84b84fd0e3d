"""Learn which titles are worth offering: `python -m viral_or_nah_training.title_judge`."""

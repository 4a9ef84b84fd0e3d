"""Learn each word's class and rarity: `python -m viral_or_nah_training.lexicon`."""

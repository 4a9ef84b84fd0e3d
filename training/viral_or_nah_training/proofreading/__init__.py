"""Build the dictionary, and teach the network that judges a word by its neighbours."""

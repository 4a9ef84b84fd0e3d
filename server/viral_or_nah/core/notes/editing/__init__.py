"""The piece, and its phrases."""

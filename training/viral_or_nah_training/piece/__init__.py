"""The heads behind the notes on openings and endings, and their figures."""

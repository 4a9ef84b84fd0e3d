"""The HTTP API and the check page, for this machine only."""

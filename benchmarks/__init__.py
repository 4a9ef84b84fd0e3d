"""Speed and memory beside Harper, in one run. docs/development.md says how to run it."""

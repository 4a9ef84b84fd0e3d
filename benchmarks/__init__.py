"""Speed and memory beside two peers, in one run. docs/development.md says how to run it."""

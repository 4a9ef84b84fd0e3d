"""Speed and memory beside two peers, in one run. docs/speed.md says how to run it."""

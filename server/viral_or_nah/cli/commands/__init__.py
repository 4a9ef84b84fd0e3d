"""One module a subcommand, holding a Click command of its own name."""

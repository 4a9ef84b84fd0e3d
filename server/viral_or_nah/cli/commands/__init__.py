"""The subcommands of `von`."""

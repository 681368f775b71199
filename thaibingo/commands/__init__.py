"""The subcommands of `thaibingo`. Each module has `add_to(commands)`."""

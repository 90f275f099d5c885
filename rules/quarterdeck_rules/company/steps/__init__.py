"""The steps of a prize, a module each. `flow` settles and skips them; `reopen` takes them back."""

"""Recovering the module tree: from one list of statements to classes that call each other."""

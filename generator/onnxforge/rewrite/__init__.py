"""Putting back together what exporters take apart."""

"""Running graphs on the NumPy reference."""

"""What generated code stands on: signatures, the base of operator rules, and their results."""

"""From a file to a checked graph."""

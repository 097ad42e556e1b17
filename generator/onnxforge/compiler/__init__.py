"""The spec compiler. It imports nothing generated, so it runs when `generated/` is empty."""

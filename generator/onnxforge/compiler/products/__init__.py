"""One small generator for each product in `generated/`."""

"""Random graphs from the specs, and the properties that their conversions must have."""

"""Checking and timing a conversion of a real model."""

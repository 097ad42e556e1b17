"""The type, shape and kind of every value."""

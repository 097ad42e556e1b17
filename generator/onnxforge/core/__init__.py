"""The data that every stage shares. It knows no operator."""

"""The contracts of substitutes and pauses."""

"""`gothi replay`: a finished game, told turn by turn."""

"""Cases, the juries that hear them, and the signals that open them."""

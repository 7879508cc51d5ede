"""`gothi simulate`: many bot games with no server."""

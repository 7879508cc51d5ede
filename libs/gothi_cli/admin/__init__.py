"""`gothi admin`: what an operator does to a deployment."""

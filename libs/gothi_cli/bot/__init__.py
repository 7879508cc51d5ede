"""`gothi bot`: a policy of one's own, seated on any server."""

"""The one way in which a service reads the log, appends to it and keeps its read model.

It knows streams, keys and topics, and no game. It is internal: see docs/architecture.md.
"""

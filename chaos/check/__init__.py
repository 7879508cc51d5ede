"""Holds what clients were told against the log.

It reads plain JSON and imports nothing of Gothi, so that it cannot share a mistake with a service.
"""

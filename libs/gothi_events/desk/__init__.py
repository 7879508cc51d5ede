"""The contracts of the moderators' desk."""

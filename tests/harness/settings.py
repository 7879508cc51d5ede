"""Settings for tests of pure rules, which would spend most of their time in making them."""

from functools import cache

from gothi_events.settings import Settings

settings_with = cache(Settings)

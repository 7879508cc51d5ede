"""The contracts of profiles, ratings and the record books."""

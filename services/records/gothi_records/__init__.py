"""Statistics, ratings, reliability, trophies and the record books."""

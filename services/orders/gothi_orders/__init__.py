"""Orders: checks and accepts sheets, and tells a seat its legal options."""

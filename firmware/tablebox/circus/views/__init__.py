"""What the circus's modes put on show and announce, as frozen data."""

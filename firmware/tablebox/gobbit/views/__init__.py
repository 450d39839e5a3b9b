"""What Гоббит's modes put on show and announce, as frozen data."""

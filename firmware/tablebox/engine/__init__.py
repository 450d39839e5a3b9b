"""The loop, the stage and the outputs. It knows no game, and devices only by `devices.py`."""

"""All of Цирк «Полнолуние». The files here are its rules, and the folders put them on the box.

The rules have no clock, device or global random state. seeds/circus.md states them.
"""

"""All of Гоббит. The files here are its rules, and the folders put them on the box.

The rules have no clock or device. G-numbers in comments cite seeds/gobbit.md.
"""

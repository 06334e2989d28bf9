"""Bringing what an earlier release saved to today's format: a module for each version, named after it.

A migration runs as a file is read. The file itself is written anew only by the next save.
"""

"""Fights: what a game's rules of an exchange are written with, and whose turn it is."""

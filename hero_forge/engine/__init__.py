"""What every game is built from. A character is its answers; all else is computed from them.

The engine knows no game. Its arithmetic is in integers and fractions only.
"""

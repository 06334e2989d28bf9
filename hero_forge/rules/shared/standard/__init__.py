"""All that a plain d100 game needs besides its tables and its steps of creation.

The five shipped games have their own weapons' columns, sheets and rules of play, so they use the pieces
one level up. A new game starts here, and replaces a piece when it outgrows it.
"""

"""What the files may hold, as pydantic models. Every file is both read and written through them.

A `Mirror` is the form of a dataclass of the engine, field for field by name. To store something new, add a
field to the dataclass and one to its model.
"""

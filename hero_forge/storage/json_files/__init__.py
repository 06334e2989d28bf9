"""The JSON of character and campaign files. It is enough to list them, and needs no pydantic."""

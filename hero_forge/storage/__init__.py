"""Everything that is kept on disk.

A save passes through `folders.user_folder` (which file), `character_file` (its content), `schema` (its keys
and limits), `json_files` (its lines) and `disk.atomic` (the write itself).
"""

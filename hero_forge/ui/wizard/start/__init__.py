"""The wizard's first page: a primer, the concepts, and a hero who is ready rolled."""

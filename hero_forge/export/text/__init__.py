"""Characters and questions as plain text or Markdown."""

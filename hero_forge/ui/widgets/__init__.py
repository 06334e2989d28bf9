"""Controls and colours that know nothing of characters."""

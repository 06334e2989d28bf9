"""A campaign's characters: checking them, updating them and taking in players' files."""

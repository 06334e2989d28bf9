"""Life after creation: a log of events over the finished character, and the rules that make them."""

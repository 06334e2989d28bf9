"""Files of any kind: writing them safely, naming them, and noticing that others have changed them."""

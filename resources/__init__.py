"""Tables, fonts and pictures, read through importlib.resources."""

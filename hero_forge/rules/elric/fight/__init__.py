"""An exchange of blows. The fighter is built up in layers: `wounds`, then `arms`, then `fighter`."""

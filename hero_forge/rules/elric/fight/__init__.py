"""An exchange of blows. The fighter is built up in layers: `wounds`, `hands`, `arms`, then `fighter`."""

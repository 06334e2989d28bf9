"""An exchange of blows and what comes of it: the third edition's rules, in injury points."""

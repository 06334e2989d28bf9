"""An exchange being worked out, as the fight screen and the Play view both show it."""

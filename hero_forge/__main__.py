"""`python -m hero_forge`."""

from hero_forge.cli import main

raise SystemExit(main())

"""`python -m tablebox`, which is the same as the `tablebox` command."""

from tablebox.cli import main

raise SystemExit(main())

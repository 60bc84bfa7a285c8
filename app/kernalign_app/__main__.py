import sys

from kernalign_app.cli import main

sys.exit(main())

import sys

from gmd.cli import main

sys.exit(main())

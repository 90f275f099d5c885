import sys

from quarterdeck_desktop.cli import main

sys.exit(main())

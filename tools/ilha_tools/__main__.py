import sys

from ilha_tools.cli import main

sys.exit(main())

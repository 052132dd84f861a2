import sys

from darsgah.cli import main

sys.exit(main())

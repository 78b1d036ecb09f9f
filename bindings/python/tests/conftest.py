"""The tests are of the package that is installed."""

import os

from support import ROOT

# Keep away from the user's own tables. Child processes inherit this.
os.environ["NISSY_TABLES"] = os.environ.get("NISSY_TEST_TABLES", str(ROOT / "target/tmp/tables"))

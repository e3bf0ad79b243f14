"""The last step of an update. Earlier releases run it by this name, with a folder."""

import sys
from pathlib import Path

from bayesbook.errors import UserError
from bayesbook.updating.hand_out import hand_out

try:
    for news in hand_out(Path(sys.argv[1])):
        print(news)
except (UserError, OSError) as error:
    print(f"Not every notebook could be updated, but no work is lost. The cause: {error}")

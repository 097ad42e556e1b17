"""The start of a worker, whose arguments are a converted folder and its rank of two."""

import importlib
import os
import sys
from pathlib import Path

from torch import distributed


def join_the_other_process():
    folder, rank = Path(sys.argv[1]), int(sys.argv[2])
    sys.path.insert(0, str(folder.parent))
    os.environ["GLOO_SOCKET_IFNAME"] = "lo0" if sys.platform == "darwin" else "lo"
    store = (folder.parent / "store").as_uri()
    distributed.init_process_group("gloo", init_method=store, rank=rank, world_size=2)
    return folder, rank, importlib.import_module(folder.name)

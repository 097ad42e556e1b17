"""One of two gloo processes, each with half of a batch. It fails unless the gradients are right."""

import importlib
import os
import sys
from pathlib import Path

import torch
from torch import distributed
from torch.distributed.device_mesh import init_device_mesh
from torch.distributed.fsdp import fully_shard

from networks import tokens

folder, rank = Path(sys.argv[1]), int(sys.argv[2])
sys.path.insert(0, str(folder.parent))
package = importlib.import_module(folder.name)
os.environ["GLOO_SOCKET_IFNAME"] = "lo0" if sys.platform == "darwin" else "lo"
store = (folder.parent / "store").as_uri()
distributed.init_process_group("gloo", init_method=store, rank=rank, world_size=2)

inputs = tokens(4, 6)
whole = package.load().train()
whole(*inputs).square().mean().backward()

for method in ("DDP", "FSDP2"):
    wrapped = model = package.load().train()
    if method == "DDP":
        wrapped = torch.nn.parallel.DistributedDataParallel(model)
    else:
        for part in (*model.layers, model):
            fully_shard(part, mesh=init_device_mesh("cpu", (2,)))
    wrapped(*(x.chunk(2)[rank] for x in inputs)).square().mean().backward()
    for key, parameter in model.named_parameters():
        gradient = parameter.grad if method == "DDP" else parameter.grad.full_tensor()
        torch.testing.assert_close(gradient, whole.get_parameter(key).grad, rtol=1e-4, atol=1e-5)
    if rank == 0:
        with (folder.parent / "checked").open("a") as checked:
            print(method, file=checked)
distributed.destroy_process_group()

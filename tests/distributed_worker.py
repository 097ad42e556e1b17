"""One of two gloo processes, each with half of a batch. It fails unless the gradients are right."""

import torch
from torch import distributed
from torch.distributed.device_mesh import init_device_mesh
from torch.distributed.fsdp import fully_shard

from networks import tokens
from process_group import join_the_other_process

folder, rank, package = join_the_other_process()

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

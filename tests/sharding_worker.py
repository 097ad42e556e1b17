"""One of two gloo processes that shard a decoder. It fails unless the gradients are right."""

import torch
from torch.distributed.device_mesh import init_device_mesh
from torch.distributed.fsdp import fully_shard, register_fsdp_forward_method

from process_group import join_the_other_process

folder, rank, package = join_the_other_process()


def loss_of(model):
    ids = torch.tensor([[3, 9, 4, 7]])
    return model.decode(ids, torch.ones_like(ids), model.new_cache()).square().mean()


model, mesh = package.load(mmap=True).train(), init_device_mesh("cpu", (2,))
for part in (*model.model.layers, model):
    fully_shard(part, mesh=mesh)
register_fsdp_forward_method(model, "decode")
assert all(2 * p.to_local().numel() == p.numel() for p in model.parameters())

whole = package.load().train()
for each in (model, whole):
    loss_of(each).backward()
for key, parameter in model.named_parameters():
    expected = whole.get_parameter(key).grad
    torch.testing.assert_close(parameter.grad.full_tensor(), expected, rtol=1e-4, atol=1e-5)

"""`optimize`, as modules. `emit.tuning_file` joins them into each folder's `tuning.py`.

They import only torch, the standard library and each other, by `from ... import name`. Since they
end up in one namespace, no two may define the same name.
"""

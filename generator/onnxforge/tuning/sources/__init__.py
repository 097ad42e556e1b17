"""The C++ beside this file. In a folder's `tuning.py`, its text stands in place of this module."""

from importlib import resources

SOURCES = {
    file.name: file.read_text(encoding="utf-8")
    for file in resources.files(__name__).iterdir()
    if file.name.endswith(".h")
}

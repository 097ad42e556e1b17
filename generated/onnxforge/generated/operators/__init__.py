# Generated from specs/. Do not edit.

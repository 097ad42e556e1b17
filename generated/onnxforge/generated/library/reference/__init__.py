# Generated from specs/ by `onnxforge generate`. Do not edit.

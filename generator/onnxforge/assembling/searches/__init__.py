"""onnxruntime's search operators, whose graphs become the encoder and decoder of a whole model."""

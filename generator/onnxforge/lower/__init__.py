"""From an analysed graph to statements, layers and stored tensors."""

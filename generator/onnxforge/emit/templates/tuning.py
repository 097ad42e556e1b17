def optimize(model):
    return model

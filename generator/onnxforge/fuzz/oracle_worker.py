"""Runs onnxruntime for `oracle.py`, in a process of its own, since odd inputs can crash it."""

import os
import pickle
import sys

import onnxruntime


def serve() -> None:
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.intra_op_num_threads = 1
    options.log_severity_level = 4
    while True:
        try:
            model, feeds = pickle.load(sys.stdin.buffer)
        except EOFError:
            return
        try:
            session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
            outputs = session.run(None, feeds)
        except Exception:  # It lacks many operators, types and opsets.
            outputs = None
        pickle.dump(outputs, replies)
        replies.flush()


if __name__ == "__main__":
    serve()

"""Pipelines of scikit-learn, exported by skl2onnx, against onnxruntime."""

import numpy as np
import pytest
from skl2onnx import to_onnx
from skl2onnx.common.data_types import FloatTensorType, StringTensorType
from sklearn import ensemble, linear_model, preprocessing, svm
from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.pipeline import make_pipeline

from harness import assert_same, floats, run_converted, run_onnxruntime

pytestmark = pytest.mark.filterwarnings("ignore")

CLASSIFIERS = {
    "forest": lambda: ensemble.RandomForestClassifier(7, random_state=0),
    "boosting": lambda: ensemble.GradientBoostingClassifier(n_estimators=5, random_state=0),
    "logistic": linear_model.LogisticRegression,
    "svm": svm.SVC,
    "svm with probabilities": lambda: svm.SVC(kernel="poly", probability=True, random_state=0),
}
REGRESSORS = {
    "forest": lambda: ensemble.RandomForestRegressor(7, random_state=0),
    "boosting": lambda: ensemble.GradientBoostingRegressor(n_estimators=5, random_state=0),
    "ridge": linear_model.Ridge,
    "svm": svm.SVR,
}


def table(seed):
    """Three measurements, some of them missing, and a category."""
    x = floats(80, 4, seed=seed)
    x[:, 3] = np.digitize(x[:, 3], [-0.5, 0.5])
    x[::9, 2] = np.nan
    return x


def assert_like_onnxruntime(model, x):
    for found, wanted in zip(run_converted(model, x), run_onnxruntime(model, x), strict=True):
        if isinstance(wanted, list):
            assert [set(row) for row in found] == [set(row) for row in wanted]
            found, wanted = ([[row[k] for k in sorted(row)] for row in z] for z in (found, wanted))
        assert_same(np.asarray(found), np.asarray(wanted), rtol=1e-4, atol=1e-5)


def exported(estimator, targets):
    numbers = make_pipeline(SimpleImputer(), preprocessing.StandardScaler())
    columns = make_column_transformer((numbers, [0, 1, 2]), (preprocessing.OneHotEncoder(), [3]))
    pipeline = make_pipeline(columns, estimator).fit(table(0), targets)
    return to_onnx(pipeline, initial_types=[("x", FloatTensorType([None, 4]))])


@pytest.mark.parametrize("labels", [[3, 8], ["low", "middle", "high"]], ids=["two", "three"])
@pytest.mark.parametrize("name", CLASSIFIERS)
def test_classifier(name, labels):
    classes = np.digitize(table(0)[:, [0, 1, 3]].sum(1), [0.5, 1.5][: len(labels) - 1])
    assert_like_onnxruntime(exported(CLASSIFIERS[name](), np.array(labels)[classes]), table(1))


@pytest.mark.parametrize("name", REGRESSORS)
def test_regressor(name):
    assert_like_onnxruntime(exported(REGRESSORS[name](), table(0)[:, [0, 1, 3]].sum(1)), table(1))


def test_categories_that_are_strings():
    colours = np.array([["red", "s"], ["green", "m"], ["blue", "s"], ["red", "l"]], object)
    encoder = preprocessing.OneHotEncoder(handle_unknown="ignore")
    pipeline = make_pipeline(encoder, CLASSIFIERS["forest"]()).fit(colours, [0, 1, 1, 0])
    model = to_onnx(pipeline, initial_types=[("x", StringTensorType([None, 2]))])
    assert_like_onnxruntime(model, np.array([["blue", "l"], ["pink", "s"]], object))

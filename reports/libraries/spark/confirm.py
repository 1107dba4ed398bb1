"""Shows one finding with pyspark alone: `python confirm.py NAME`. Exits with 1 while the fault exists."""

from __future__ import annotations

import os
import sys

import numpy as np
from pyspark.ml.feature import PCA
from pyspark.ml.linalg import Vectors
from pyspark.sql import SparkSession

CLOUD = [(1, -1), (-1, 1), (2, -2), (-2, 2), (1, 1), (-1, -1)]


def offset(spark: SparkSession) -> bool:
    """Columns of zeros add no variance, so they must not change the ratios."""
    rows = [(Vectors.dense([1e9 + x, 1e9 + y, 0, 0, 0]),) for x, y in CLOUD]
    model = PCA(k=2, inputCol="features").fit(spark.createDataFrame(rows, ["features"]))
    ratios = model.explainedVariance.toArray()
    print(f"expected ratios [0.8333, 0.1667]; returned {ratios.round(4).tolist()}")
    return bool(np.allclose(ratios, [5 / 6, 1 / 6]))


def very_wide(spark: SparkSession) -> bool:
    rows = [(Vectors.dense([x, y] + [0] * 65534),) for x, y in CLOUD]
    model = PCA(k=1, inputCol="features").fit(spark.createDataFrame(rows, ["features"]))
    ratios = model.explainedVariance.toArray()
    print(f"65,536 columns: expected ratios [0.8333]; returned {ratios.round(4).tolist()}")
    return bool(np.allclose(ratios, [5 / 6]))


def main(name: str) -> int:
    is_right = {"offset": offset, "very-wide": very_wide}[name]
    os.environ.update(PYSPARK_PYTHON=sys.executable, SPARK_LOCAL_IP="127.0.0.1", SPARK_LOCAL_HOSTNAME="localhost")
    builder = SparkSession.builder.master("local[1]").config("spark.driver.bindAddress", "127.0.0.1")
    with builder.config("spark.ui.enabled", "false").config("spark.log.level", "OFF").getOrCreate() as spark:
        return 0 if is_right(spark) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))

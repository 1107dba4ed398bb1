"""Spark ML's PCA, in a local session that listens on loopback only."""

from __future__ import annotations

import os
from typing import Any

import numpy as np
import pyarrow as pa
import pyspark
from pyspark.ml.feature import PCA
from pyspark.ml.functions import array_to_vector

os.environ.update(SPARK_LOCAL_IP="127.0.0.1", SPARK_LOCAL_HOSTNAME="localhost")
SPARK = (
    pyspark.sql.SparkSession.builder.master("local[1]")
    .config("spark.driver.bindAddress", "127.0.0.1")
    .config("spark.driver.host", "127.0.0.1")
    .config("spark.ui.enabled", "false")
    .config("spark.ui.showConsoleProgress", "false")
    .config("spark.log.level", "OFF")
    # Small fits spend their time in compilers, unless these are held back.
    .config("spark.sql.codegen.wholeStage", "false")
    .config("spark.driver.extraJavaOptions", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC")
    .getOrCreate()
)


def fit(X: Any, k: int) -> dict[str, Any]:
    # Through Arrow the rows stay in the JVM. From a list, each job of the fit would wait for a Python worker.
    rows = SPARK.createDataFrame(pa.table({"row": X.astype(np.float64).tolist()}))
    table = rows.select(array_to_vector("row").alias("features"))
    model = PCA(k=k, inputCol="features", outputCol="scores").fit(table)
    return {
        "components": model.pc.toArray(),
        "ratios": model.explainedVariance.toArray(),
        "scores": [row.scores.toArray() for row in model.transform(table).select("scores").collect()],
    }


fit(np.eye(2), 1)  # the first fit loads most of Spark, which belongs to starting up

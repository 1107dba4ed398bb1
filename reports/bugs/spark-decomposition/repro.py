# Written by pcacheck, checksum 93a0fabaf2c5
import os
os.environ.update(OPENBLAS_NUM_THREADS="1", OMP_NUM_THREADS="1")  # other counts may give other numbers
import numpy as np
import pyarrow as pa
import pyspark
from pyspark.ml.feature import PCA
from pyspark.ml.functions import array_to_vector

os.environ.update(SPARK_LOCAL_IP='127.0.0.1', SPARK_LOCAL_HOSTNAME='localhost')

SPARK = pyspark.sql.SparkSession.builder.master('local[1]').config('spark.driver.bindAddress', '127.0.0.1').config('spark.driver.host', '127.0.0.1').config('spark.ui.enabled', 'false').config('spark.ui.showConsoleProgress', 'false').config('spark.log.level', 'OFF').config('spark.sql.codegen.wholeStage', 'false').config('spark.driver.extraJavaOptions', '-XX:TieredStopAtLevel=1 -XX:+UseSerialGC').getOrCreate()

def fit(X, k):
    rows = SPARK.createDataFrame(pa.table({'row': X.astype(np.float64).tolist()}))
    table = rows.select(array_to_vector('row').alias('features'))
    model = PCA(k=k, inputCol='features', outputCol='scores').fit(table)
    return {'components': model.pc.toArray(), 'ratios': model.explainedVariance.toArray(), 'scores': [row.scores.toArray() for row in model.transform(table).select('scores').collect()]}

fit(np.eye(2), 1)

X = np.array([[1000000000, 999999999, 0, 0], [999999999, 1000000000, 0, 0]], dtype=np.float64)
model = fit(X, 2)
components = np.asarray(model["components"]).T
expected = np.array([0.7071067811865475, -0.7071067811865475, 0, 0])
returned = components[0] * np.copysign(1, components[0] @ expected)  # either sign is right
np.set_printoptions(precision=15)
print("expected:", expected)
print("returned:", returned)
raise SystemExit(0 if np.shape(returned) == np.shape(expected) and np.allclose(returned, expected, rtol=0, atol=1.4e-4) else 1)

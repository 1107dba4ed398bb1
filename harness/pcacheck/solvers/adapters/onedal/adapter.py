from importlib import metadata

import sklearnex
from sklearnex.decomposition import PCA

__all__ = ["PCA"]

# The wheel calls itself 2199.9.9, which would stand in every report.
sklearnex.__version__ = metadata.version("scikit-learn-intelex")

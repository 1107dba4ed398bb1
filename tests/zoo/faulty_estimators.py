"""Estimators with one realistic fault each, in what they do beyond a single fit."""

import numpy as np
from faulty import fault, not_centred
from sound import Estimator, centre


@fault("not-centred", "wrong-scores")
class TransformDoesNotCentre(Estimator):
    def transform(self, X):
        return self.dense(X) @ self.components_.T / self.deviations()


@fault(kind="wrong-scores")
class TransformCentresAnew(Estimator):
    def transform(self, X):
        return centre(self.dense(X))[0] @ self.components_.T / self.deviations()


@fault("absolute-threshold", "wrong-whitening")
class WhitensWithAnEpsilon(Estimator):
    def deviations(self):
        return np.sqrt(self.explained_variance_ + 1e-8) if self.whiten else 1.0


@fault(kind="wrong-whitening")
class WhitensBySingularValues(Estimator):
    def deviations(self):
        return self.singular_values_ if self.whiten else 1.0


@fault(kind="wrong-reconstruction")
class InverseForgetsTheMean(Estimator):
    def inverse_transform(self, Z):
        return Z * self.deviations() @ self.components_


@fault(kind="wrong-reconstruction")
class InverseForgetsWhitening(Estimator):
    def inverse_transform(self, Z):
        return Z @ self.components_ + self.mean_


@fault(kind="wrong-k")
class FractionOffByOne(Estimator):
    def choose(self, cumulative):
        return max(int(np.searchsorted(cumulative, self.n_components)), 1)


@fault(kind="wrong-k")
class FractionOfRoundedRatios(Estimator):
    def choose(self, cumulative):
        return super().choose(cumulative.round(4))


@fault(kind="wrong-noise-variance")
class NoiseIsTheSum(Estimator):
    def finish(self):
        self.noise_variance_ = self.left_out.sum()


@fault(kind="wrong-singular-value")
class SingularValuesOverN(Estimator):
    def finish(self):
        self.singular_values_ = np.sqrt(self.explained_variance_ * self.count)


@fault(kind="stale-state")
class FitDoesNotReset(Estimator):
    def fit(self, X):
        return self.partial_fit(X)


@fault(kind="fit-transform-mismatch")
class FitTransformKeepsOldSigns(Estimator):
    def fit_transform(self, X):
        return super().fit_transform(X) * np.sign(self.components_[:, 0] + 0.01)


@fault(kind="model-modified")
class TransformStoresItsMean(Estimator):
    def transform(self, X):
        scores, self.mean_ = super().transform(X), self.dense(X).mean(axis=0)
        return scores


@fault(kind="batch-dependent")
class BatchesIgnoreTheirMeans(Estimator):
    def between(self, mean, count):
        return 0 * mean


@fault(kind="sparse-dependent")
class SparseIsNotCentred(Estimator):
    def fit(self, X):
        super().fit(X)
        if hasattr(X, "toarray"):
            self.components_ = not_centred(X.toarray(), len(self.components_))["components"]
        return self


@fault("not-centred", "sparse-dependent")
class SparseTransformIsNotCentred(Estimator):
    def transform(self, X):
        return X @ self.components_.T / self.deviations() if hasattr(X, "toarray") else super().transform(X)


@fault(kind="wrong-shape")
class SqueezesOneRow(Estimator):
    def transform(self, X):
        return super().transform(X)[0] if X.shape[0] == 1 else super().transform(X)


@fault(kind="wrong-whitening")
class WhitensByTheRowsAtHand(Estimator):
    def transform(self, X):
        scores = (self.dense(X) - self.mean_) @ self.components_.T
        return scores / scores.std(axis=0, ddof=1) if self.whiten else scores


@fault(kind="fraction-dependent")
class FractionRenormalizesRatios(Estimator):
    def finish(self):
        if (self.n_components or 1) < 1:
            self.explained_variance_ratio_ /= self.explained_variance_ratio_.sum()


@fault(kind="stale-state")
class FractionIsOverwritten(Estimator):
    def finish(self):
        self.n_components = len(self.components_)


@fault(kind="stale-state")
class KeepsItsProjection(Estimator):
    def transform(self, X):
        matrix = self.__dict__.setdefault("matrix", self.components_.T / self.deviations())
        return (self.dense(X) - self.mean_) @ matrix


@fault(kind="batch-dependent")
class DropsBatchesOfOneRow(Estimator):
    def partial_fit(self, X):
        return super().partial_fit(X) if X.shape[0] > 1 else self

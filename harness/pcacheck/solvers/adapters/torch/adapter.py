from __future__ import annotations

from typing import Any

import torch


def fit(X: Any, k: int, seed: int = 0, oversamples: int = 5, niter: int = 2) -> dict[str, Any]:
    A = torch.from_numpy(X.toarray()).to_sparse() if hasattr(X, "toarray") else torch.from_numpy(X)
    torch.manual_seed(seed)
    # q is to overestimate the rank slightly; the notes of svd_lowrank suggest k + 5 to k + 10.
    U, S, V = torch.pca_lowrank(A, q=min(k + oversamples, *X.shape), niter=niter)
    return {"components": V[:, :k].numpy(), "singular_values": S[:k].numpy(), "scores": (U * S)[:, :k].numpy()}

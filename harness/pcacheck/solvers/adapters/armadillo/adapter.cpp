#include <armadillo>
#include <stdexcept>
#include <vector>

using Vector = std::vector<double>;
using Rows = std::vector<Vector>;

// The outputs. Leave empty any that your library does not have, and add whatever transform needs.
struct Model {
    Rows components, scores;  // k x p, and n x k
    Vector variances, ratios, singular_values, mean;
};

arma::mat to_matrix(const Rows& rows) {
    arma::mat matrix(rows.size(), rows[0].size());
    for (arma::uword i = 0; i < matrix.n_rows; i++) matrix.row(i) = arma::rowvec(rows[i]);
    return matrix;
}

Rows to_rows(const arma::mat& matrix) {
    Rows rows;
    for (arma::uword i = 0; i < matrix.n_rows; i++) rows.push_back(arma::conv_to<Vector>::from(matrix.row(i)));
    return rows;
}

// X has one sample a row.
Model fit(const Rows& X, int k) {
    arma::mat data = to_matrix(X), axes, scores;
    arma::vec variances;
    if (!arma::princomp(axes, scores, variances, data)) throw std::runtime_error("princomp returned false");
    Model model;
    model.components = to_rows(axes.head_cols(k).t());
    model.scores = to_rows(scores.head_cols(k));
    model.variances = arma::conv_to<Vector>::from(variances.head(k));
    model.mean = to_rows(arma::mean(data, 0))[0];  // princomp does not show its mean, so this repeats its call
    return model;
}

// The scores of any rows, k for each.
Rows transform(const Model& model, const Rows& X) {
    arma::mat centred = to_matrix(X);
    centred.each_row() -= arma::rowvec(model.mean);
    return to_rows(centred * to_matrix(model.components).t());
}

// Protocol: see protocol.hpp. Bug reports copy what stands above this line.
#include "protocol.hpp"

int main() {
    // Name your library and its version. Remove "transform" if it has no such call.
    protocol::serve("armadillo", std::to_string(ARMA_VERSION_MAJOR) + "." + std::to_string(ARMA_VERSION_MINOR) + "." +
                    std::to_string(ARMA_VERSION_PATCH), {"fit", "transform"});
}

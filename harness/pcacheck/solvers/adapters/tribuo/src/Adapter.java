import java.util.Arrays;
import java.util.stream.IntStream;
import org.tribuo.Tribuo;
import org.tribuo.math.la.DenseMatrix;
import org.tribuo.math.la.DenseVector;

public final class Adapter {
    record Model(double[][] components, double[] variances, double[] mean) {}

    /** X has one sample a row. */
    static Model fit(double[][] X, int k) {
        var eigen = DenseMatrix.createDenseMatrix(covariance(X))
                .eigenDecomposition()
                // The covariance is symmetric to the bit, which leaves the other documented reason for no answer.
                .orElseThrow(() -> new ArithmeticException("the QL iteration did not converge"));
        return new Model(
                IntStream.range(0, k).mapToObj(i -> eigen.getEigenVector(i).toArray()).toArray(double[][]::new),
                Arrays.copyOf(eigen.eigenvalues().toArray(), k),
                IntStream.range(0, X[0].length).mapToDouble(j -> mean(column(X, j))).toArray());
    }

    static double[][] transform(Model model, double[][] X) {
        var axes = DenseMatrix.createDenseMatrix(model.components());
        var mean = DenseVector.createDenseVector(model.mean());
        return Arrays.stream(X)
                .map(row -> axes.leftMultiply(DenseVector.createDenseVector(row).subtract(mean)).toArray())
                .toArray(double[][]::new);
    }

    /** Tribuo has no PCA, so this part is ours. Streams compensate their sums, which keeps it good to rounding. */
    static double[][] covariance(double[][] X) {
        int n = X.length, p = X[0].length;
        double[][] columns = new double[p][], covariance = new double[p][p];
        for (int i = 0; i < p; i++) {
            // The second centring removes what the rounding of a large mean leaves.
            columns[i] = centred(centred(column(X, i)));
            for (int j = 0; j <= i; j++) {
                double[] a = columns[i], b = columns[j];
                double sum = IntStream.range(0, n).mapToDouble(row -> a[row] * b[row]).sum();
                if (!Double.isFinite(sum)) {
                    throw new UnsupportedOperationException("a covariance that overflows is not supported");
                }
                covariance[i][j] = covariance[j][i] = sum / (n - 1);
            }
        }
        return covariance;
    }

    static double[] column(double[][] X, int j) {
        return Arrays.stream(X).mapToDouble(row -> row[j]).toArray();
    }

    static double mean(double[] values) {
        return Arrays.stream(values).average().orElseThrow();
    }

    static double[] centred(double[] values) {
        double mean = mean(values);
        return Arrays.stream(values).map(value -> value - mean).toArray();
    }

    // Protocol: see Protocol.java.
    public static void main(String[] arguments) throws Exception {
        Protocol.serve("tribuo", Tribuo.VERSION, Adapter::fit, Adapter::transform);
    }
}

import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;
import org.tribuo.Tribuo;
import org.tribuo.math.la.DenseMatrix;

/** To audit another library, change fit and main here, and the first dependency in pom.xml. */
public final class Adapter {
    /** X has one sample a row. The keys "ratios", "singular_values", "mean" and "scores" (n x k) are checked too. */
    static Map<String, Object> fit(double[][] X, int k) {
        var eigen = DenseMatrix.createDenseMatrix(covariance(X))
                .eigenDecomposition()
                // The covariance is symmetric to the bit, which leaves the other documented reason for no answer.
                .orElseThrow(() -> new ArithmeticException("the QL iteration did not converge"));
        return Map.of(
                "components", IntStream.range(0, k).mapToObj(i -> eigen.getEigenVector(i).toArray()).toList(),
                "variances", Arrays.copyOf(eigen.eigenvalues().toArray(), k));
    }

    /** Tribuo has no PCA, so this part is ours. Streams compensate their sums, which keeps it good to rounding. */
    static double[][] covariance(double[][] X) {
        int n = X.length, p = X[0].length;
        double[][] columns = new double[p][], covariance = new double[p][p];
        for (int i = 0; i < p; i++) {
            int column = i;
            // The second centring removes what the rounding of a large mean leaves.
            columns[i] = centred(centred(Arrays.stream(X).mapToDouble(row -> row[column]).toArray()));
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

    static double[] centred(double[] values) {
        double mean = Arrays.stream(values).average().orElseThrow();
        return Arrays.stream(values).map(value -> value - mean).toArray();
    }

    public static void main(String[] arguments) throws Exception {
        Protocol.serve("tribuo", Tribuo.VERSION, Adapter::fit);
    }
}

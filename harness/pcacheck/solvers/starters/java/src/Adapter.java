import java.util.Arrays;
import org.ejml.EjmlVersion;
import org.ejml.simple.SimpleMatrix;

/** Replace the bodies of fit and transform with calls to your library, and the first dependency in pom.xml. */
public final class Adapter {
    /**
     * Each field is an output, and is checked: components (k x p), variances, ratios, singular_values, mean or scores
     * (n x k). Keep those that your library has. A field named state is no output, and may hold what transform needs.
     */
    record Model(double[][] components, double[] variances, double[] mean) {}

    /** X has one sample a row. */
    static Model fit(double[][] X, int k) {
        double[] mean = new double[X[0].length];
        Arrays.setAll(mean, j -> Arrays.stream(X).mapToDouble(row -> row[j]).average().orElseThrow());
        var data = centred(X, mean);
        // A power of two scales without rounding, and keeps the SVD's products from overflow and underflow.
        double scale = Math.scalb(1.0, Math.getExponent(data.elementMaxAbs()));
        var svd = data.divide(scale).svd(true);
        double[] variances = new double[k];
        Arrays.setAll(variances, i -> Math.pow(scale * svd.getSingleValue(i) / Math.sqrt(X.length - 1), 2));
        return new Model(svd.getV().cols(0, k).transpose().toArray2(), variances, mean);
    }

    /** The scores of any rows, k for each. If your library has no such call, remove this and pass null in main. */
    static double[][] transform(Model model, double[][] X) {
        return centred(X, model.mean()).mult(new SimpleMatrix(model.components()).transpose()).toArray2();
    }

    static SimpleMatrix centred(double[][] X, double[] mean) {
        return new SimpleMatrix(X).elementOp((int i, int j, double value) -> value - mean[j]);
    }

    // Protocol: see Protocol.java. Bug reports copy what stands above this line.
    public static void main(String[] arguments) throws Exception {
        Protocol.serve("ejml", EjmlVersion.VERSION, Adapter::fit, Adapter::transform);
    }
}

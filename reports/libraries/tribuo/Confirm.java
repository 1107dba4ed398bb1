import java.util.Arrays;
import java.util.Map;
import org.tribuo.math.la.DenseMatrix;

/** Shows one finding with Tribuo alone: overflow or underflow. Exits with 1 while the fault exists. */
public final class Confirm {
    public static void main(String[] arguments) {
        double scale = Map.of("overflow", 1e200, "underflow", 1e-200).get(arguments[0]);
        double[][] matrix = {{2 * scale, scale, 0}, {scale, 2 * scale, scale}, {0, scale, 2 * scale}};
        double[] expected = {(2 + Math.sqrt(2)) * scale, 2 * scale, (2 - Math.sqrt(2)) * scale};
        System.out.println("expected eigenvalues " + Arrays.toString(expected));
        boolean right = true;
        try {
            var eigen = DenseMatrix.createDenseMatrix(matrix).eigenDecomposition().orElseThrow();
            double[] returned = eigen.eigenvalues().toArray();
            System.out.println("returned " + Arrays.toString(returned));
            for (int i = 0; i < expected.length; i++) {
                right &= Math.abs(returned[i] / expected[i] - 1) < 1e-12;
            }
        } catch (RuntimeException error) {
            System.out.println("raised " + error);
            right = false;
        }
        System.exit(right ? 0 : 1);
    }
}

import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** pcacheck's solver protocol, as in docs/protocol.md. It is the same for every library. */
final class Protocol {
    interface Fit<M> {
        M apply(double[][] X, int k) throws Exception;
    }

    interface Transform<M> {
        double[][] apply(M model, double[][] X) throws Exception;
    }

    /** With null for transform, only fit is offered. */
    static <M extends Record> void serve(String library, String version, Fit<M> fit, Transform<M> transform)
            throws IOException {
        PrintStream replies = System.out;
        System.setOut(System.err); // the library may print
        // Jackson writes digits that read back to the same double, and quotes NaN and the infinities.
        var json = new ObjectMapper();
        var anyLength = StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build();
        json.getFactory().setStreamReadConstraints(anyLength); // a matrix is one string
        var versions = json.createObjectNode().put(library, version).put("java", System.getProperty("java.version"));
        var requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        var operations = transform == null ? List.of("fit") : List.of("fit", "transform");
        M model = null;
        for (String line; (line = requests.readLine()) != null; ) {
            JsonNode request = json.readTree(line);
            var reply = json.createObjectNode().putPOJO("id", request.get("id"));
            try {
                String operation = request.get("op").asText();
                if (operation.equals("hello")) {
                    reply.put("protocol", 1).putPOJO("versions", versions);
                    reply.putPOJO("operations", operations).putPOJO("options", List.of());
                } else if (operation.equals("fit")) {
                    model = fit.apply(matrix(request.get("X")), request.get("k").asInt());
                    reply.putPOJO("outputs", outputs(model));
                } else {
                    reply.putPOJO("outputs", Map.of("scores", transform.apply(model, matrix(request.get("X")))));
                }
            } catch (Exception error) {
                var frames = Arrays.stream(error.getStackTrace()).limit(6).map(Object::toString);
                reply.put("error", error.toString()).put("trace", frames.collect(Collectors.joining("\n")));
            }
            replies.writeBytes(json.writeValueAsBytes(reply));
            replies.println();
        }
    }

    /** Every field of the model but `state`, under its own name. */
    private static Map<String, Object> outputs(Record model) throws ReflectiveOperationException {
        var outputs = new HashMap<String, Object>();
        for (var field : model.getClass().getRecordComponents()) {
            outputs.put(field.getName(), field.getAccessor().invoke(model));
        }
        outputs.remove("state");
        return outputs;
    }

    private static double[][] matrix(JsonNode array) throws IOException {
        var values = ByteBuffer.wrap(array.get("data").binaryValue()).order(ByteOrder.LITTLE_ENDIAN).asDoubleBuffer();
        var rows = new double[array.get("shape").get(0).asInt()][array.get("shape").get(1).asInt()];
        for (double[] row : rows) {
            values.get(row);
        }
        return rows;
    }
}

// One JSON request a line on stdin, one reply a line on stdout. See docs/protocol.md.
// Include this after Model, fit and transform.
#include <cmath>
#include <iostream>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

namespace protocol {

using Json = nlohmann::ordered_json;

// JSON has no numbers for NaN and the infinities.
inline Json encode(double value) {
    if (std::isnan(value)) return "NaN";
    if (std::isinf(value)) return value > 0 ? "Infinity" : "-Infinity";
    return value;
}

// An empty vector gives null, which pcacheck reads as an output that is left out.
template <typename Item>
Json encode(const std::vector<Item>& items) {
    Json list;
    for (const Item& item : items) list.push_back(encode(item));
    return list;
}

inline Rows decode(const Json& lists) {
    Rows rows;
    for (const Json& list : lists) {
        Vector& row = rows.emplace_back();
        for (const Json& value : list) {
            row.push_back(value.is_string() ? std::stod(value.get<std::string>()) : value.get<double>());
        }
    }
    return rows;
}

inline Json operate(const Json& request, Model& model) {
    const Rows X = decode(request.at("X"));
    if (request.at("op") == "transform") return {{"scores", encode(::transform(model, X))}};
    model = ::fit(X, request.at("k").get<int>());
    return {{"components", encode(model.components)}, {"scores", encode(model.scores)},
            {"variances", encode(model.variances)},   {"ratios", encode(model.ratios)},
            {"mean", encode(model.mean)},             {"singular_values", encode(model.singular_values)}};
}

inline void serve(const std::string& library, const std::string& version, const std::vector<std::string>& operations) {
    std::ios::sync_with_stdio(false);  // or a long line is read a character at a time
    std::ostream replies(std::cout.rdbuf(std::cerr.rdbuf()));  // the library may print
    Model model;
    for (std::string line; std::getline(std::cin, line);) {
        const Json request = Json::parse(line);
        Json reply = {{"id", request.at("id")}};
        try {
            if (request.at("op") == "hello") {
                reply["protocol"] = 1;
                reply["versions"][library] = version;
                reply["operations"] = operations;
                reply["features"] = Json::array({"lists", "non-finite"});
                reply["options"] = Json::array();
            } else {
                reply["outputs"] = operate(request, model);
            }
        } catch (const std::exception& error) {
            reply["error"] = error.what();
        }
        replies << reply << std::endl;
    }
}

}  // namespace protocol

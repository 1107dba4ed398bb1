#!/bin/sh
# Usage: sh confirm.sh FINDING, in a Cargo package that depends on linfa, linfa-reduction and ndarray.
# confirm.rs is built as an example of that package, so it gets the same releases and nothing is built here.
mkdir -p examples && cp -p "$(dirname "$0")/confirm.rs" examples/ || exit 2
exec cargo run --quiet --release --target-dir target --example confirm -- "$@"

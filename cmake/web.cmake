# The two browser links and the tool as Wasm.

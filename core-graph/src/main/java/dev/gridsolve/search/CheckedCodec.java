package dev.gridsolve.search;

/** A user's codec, held to its word: one that merged two states would hide the plays that follow one of them. */
record CheckedCodec<S>(Codec<S> codec) implements Codec<S> {
    @Override
    public long encode(S state) {
        long bits = codec.encode(state);
        if (!state.equals(codec.decode(bits))) {
            throw lossy(bits);
        }
        return bits;
    }

    @Override
    public S decode(long bits) {
        return codec.decode(bits);
    }

    @Override
    public long bytes() {
        return codec.bytes();
    }

    private IllegalStateException lossy(long bits) {
        S decoded = codec.decode(bits);
        return new IllegalStateException(
                "the codec loses part of a state: one was decoded as " + decoded + ", which does not equal it");
    }
}

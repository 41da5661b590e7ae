package dev.gridsolve.search;

import java.util.Optional;
import java.util.function.LongFunction;
import java.util.function.ToLongFunction;

/**
 * Packs states into 64 bits, so that a search stores no objects. Equal states must get equal bits, and
 * decoding must give back an equal state: the searches check that for every state, and throw if not.
 *
 * @param <S> the state
 * @see BitLayout
 */
public interface Codec<S> {
    long encode(S state);

    S decode(long bits);

    /** The memory that the codec has come to hold. */
    default long bytes() {
        return 0;
    }

    /** The codec that a search uses: the given one with each round trip checked, or else an {@link Interner}. */
    static <S> Codec<S> forSearch(Optional<Codec<S>> given) {
        return given.isPresent() ? new CheckedCodec<>(given.get()) : new Interner<>();
    }

    static <S> Codec<S> of(ToLongFunction<S> encoder, LongFunction<S> decoder) {
        return new Codec<>() {
            @Override
            public long encode(S state) {
                return encoder.applyAsLong(state);
            }

            @Override
            public S decode(long bits) {
                return decoder.apply(bits);
            }
        };
    }
}

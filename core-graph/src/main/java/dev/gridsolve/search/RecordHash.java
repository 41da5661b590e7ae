package dev.gridsolve.search;

import dev.gridsolve.random.SplitMix;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A hash that mixes a record's components well. The one that records are born with adds them up in powers of 31, so the
 * million cells of a 1000×1000 grid share 32,000 values.
 */
final class RecordHash {
    private static final ClassValue<List<Method>> ACCESSORS = new ClassValue<>() {
        @Override
        protected List<Method> computeValue(Class<?> type) {
            if (!type.isRecord() || hasOwnEquals(type)) {
                return List.of();
            }
            List<Method> accessors = Stream.of(type.getRecordComponents())
                    .map(RecordComponent::getAccessor)
                    .toList();
            return accessors.stream().allMatch(Method::trySetAccessible) ? accessors : List.of();
        }
    };

    private RecordHash() {}

    /** Anything but a plain record that can be read keeps its own hash. */
    static int of(@Nullable Object value) {
        if (!(value instanceof Record) || ACCESSORS.get(value.getClass()).isEmpty()) {
            return Objects.hashCode(value);
        }
        long hash = 0;
        try {
            for (Method accessor : ACCESSORS.get(value.getClass())) {
                // An accessor may hand out a copy of an array, and a copy has another identity.
                hash = SplitMix.mix(hash + 1 + (accessor.getReturnType().isArray() ? 0 : of(accessor.invoke(value))));
            }
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("cannot read the state " + value, e);
        }
        return Long.hashCode(hash);
    }

    /** The {@code equals} that the compiler writes is final. One written by hand may ignore a component. */
    private static boolean hasOwnEquals(Class<?> type) {
        return Stream.of(type.getDeclaredMethods())
                .anyMatch(method -> method.getName().equals("equals") && !Modifier.isFinal(method.getModifiers()));
    }
}

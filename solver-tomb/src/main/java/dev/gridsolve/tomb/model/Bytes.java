package dev.gridsolve.tomb.model;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Eight bytes at a time, as one {@code long} with the first in its lowest bits. */
public final class Bytes {
    /** One in each byte. */
    public static final long ONES = 0x0101010101010101L;

    private static final long SEVEN_BITS = 0x7f * ONES;
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private Bytes() {}

    public static long get(byte[] bytes, int index) {
        return (long) LONGS.get(bytes, index);
    }

    public static void set(byte[] bytes, int index, long eight) {
        LONGS.set(bytes, index, eight);
    }

    /** One in each byte that is not zero. */
    public static long nonZero(long eight) {
        return (((eight & SEVEN_BITS) + SEVEN_BITS) | eight) >>> 7 & ONES;
    }

    /** Eight bytes that are each zero or one, as eight bits. */
    public static long toBits(long flags) {
        return (flags * 0x0102040810204080L) >>> 56;
    }
}

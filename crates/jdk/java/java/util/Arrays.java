package java.util;

import java.io.Serializable;
import java.lang.reflect.Array;
import java.util.function.*;
import java.util.stream.*;

public class Arrays {

    private Arrays() {}

    public static int[] copyOf(int[] array, int length) {
        return (int[]) slice(array, 0, length, array.getClass());
    }

    public static int[] copyOfRange(int[] array, int from, int to) {
        return (int[]) slice(array, from, end(from, to), array.getClass());
    }

    public static void fill(int[] array, int value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(int[] array, int from, int to, int value) {
        if (checkRange(array, from, to)) array[from] = value;
        spread(array, from, to);
    }

    public static boolean equals(int[] a, int[] b) {
        return haveSameValues(a, b);
    }

    public static int hashCode(int[] array) {
        return hashOf(array, false);
    }

    public static String toString(int[] array) {
        return textOf(array, null);
    }

    public static void sort(int[] array) {
        sortRange(array, 0, array.length);
    }

    public static void sort(int[] array, int from, int to) {
        sortRange(array, from, to);
    }

    public static int binarySearch(int[] array, int key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(int[] array, int from, int to, int key) {
        return search(from, to, at -> Integer.compare(array[at], key));
    }

    public static long[] copyOf(long[] array, int length) {
        return (long[]) slice(array, 0, length, array.getClass());
    }

    public static long[] copyOfRange(long[] array, int from, int to) {
        return (long[]) slice(array, from, end(from, to), array.getClass());
    }

    public static void fill(long[] array, long value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(long[] array, int from, int to, long value) {
        if (checkRange(array, from, to)) array[from] = value;
        spread(array, from, to);
    }

    public static boolean equals(long[] a, long[] b) {
        return haveSameValues(a, b);
    }

    public static int hashCode(long[] array) {
        return hashOf(array, false);
    }

    public static String toString(long[] array) {
        return textOf(array, null);
    }

    public static void sort(long[] array) {
        sortRange(array, 0, array.length);
    }

    public static void sort(long[] array, int from, int to) {
        sortRange(array, from, to);
    }

    public static int binarySearch(long[] array, long key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(long[] array, int from, int to, long key) {
        return search(from, to, at -> Long.compare(array[at], key));
    }

    public static double[] copyOf(double[] array, int length) {
        return (double[]) slice(array, 0, length, array.getClass());
    }

    public static double[] copyOfRange(double[] array, int from, int to) {
        return (double[]) slice(array, from, end(from, to), array.getClass());
    }

    public static void fill(double[] array, double value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(double[] array, int from, int to, double value) {
        if (checkRange(array, from, to)) array[from] = value;
        spread(array, from, to);
    }

    public static boolean equals(double[] a, double[] b) {
        return haveSameValues(a, b);
    }

    public static int hashCode(double[] array) {
        return hashOf(array, false);
    }

    public static String toString(double[] array) {
        return textOf(array, null);
    }

    public static void sort(double[] array) {
        sortRange(array, 0, array.length);
    }

    public static void sort(double[] array, int from, int to) {
        sortRange(array, from, to);
    }

    public static int binarySearch(double[] array, double key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(double[] array, int from, int to, double key) {
        return search(from, to, at -> Double.compare(array[at], key));
    }

    public static float[] copyOf(float[] array, int length) {
        return (float[]) slice(array, 0, length, array.getClass());
    }

    public static float[] copyOfRange(float[] array, int from, int to) {
        return (float[]) slice(array, from, end(from, to), array.getClass());
    }

    public static void fill(float[] array, float value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(float[] array, int from, int to, float value) {
        if (checkRange(array, from, to)) array[from] = value;
        spread(array, from, to);
    }

    public static boolean equals(float[] a, float[] b) {
        return haveSameValues(a, b);
    }

    public static int hashCode(float[] array) {
        return hashOf(array, false);
    }

    public static String toString(float[] array) {
        return textOf(array, null);
    }

    public static void sort(float[] array) {
        sortRange(array, 0, array.length);
    }

    public static void sort(float[] array, int from, int to) {
        sortRange(array, from, to);
    }

    public static int binarySearch(float[] array, float key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(float[] array, int from, int to, float key) {
        return search(from, to, at -> Float.compare(array[at], key));
    }

    public static char[] copyOf(char[] array, int length) {
        return (char[]) slice(array, 0, length, array.getClass());
    }

    public static char[] copyOfRange(char[] array, int from, int to) {
        return (char[]) slice(array, from, end(from, to), array.getClass());
    }

    public static void fill(char[] array, char value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(char[] array, int from, int to, char value) {
        if (checkRange(array, from, to)) array[from] = value;
        spread(array, from, to);
    }

    public static boolean equals(char[] a, char[] b) {
        return haveSameValues(a, b);
    }

    public static int hashCode(char[] array) {
        return hashOf(array, false);
    }

    public static String toString(char[] array) {
        return textOf(array, null);
    }

    public static void sort(char[] array) {
        sortRange(array, 0, array.length);
    }

    public static void sort(char[] array, int from, int to) {
        sortRange(array, from, to);
    }

    public static int binarySearch(char[] array, char key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(char[] array, int from, int to, char key) {
        return search(from, to, at -> Character.compare(array[at], key));
    }

    public static byte[] copyOf(byte[] array, int length) {
        return (byte[]) slice(array, 0, length, array.getClass());
    }

    public static byte[] copyOfRange(byte[] array, int from, int to) {
        return (byte[]) slice(array, from, end(from, to), array.getClass());
    }

    public static void fill(byte[] array, byte value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(byte[] array, int from, int to, byte value) {
        if (checkRange(array, from, to)) array[from] = value;
        spread(array, from, to);
    }

    public static boolean equals(byte[] a, byte[] b) {
        return haveSameValues(a, b);
    }

    public static int hashCode(byte[] array) {
        return hashOf(array, false);
    }

    public static String toString(byte[] array) {
        return textOf(array, null);
    }

    public static void sort(byte[] array) {
        sortRange(array, 0, array.length);
    }

    public static void sort(byte[] array, int from, int to) {
        sortRange(array, from, to);
    }

    public static int binarySearch(byte[] array, byte key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(byte[] array, int from, int to, byte key) {
        return search(from, to, at -> Byte.compare(array[at], key));
    }

    public static short[] copyOf(short[] array, int length) {
        return (short[]) slice(array, 0, length, array.getClass());
    }

    public static short[] copyOfRange(short[] array, int from, int to) {
        return (short[]) slice(array, from, end(from, to), array.getClass());
    }

    public static void fill(short[] array, short value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(short[] array, int from, int to, short value) {
        if (checkRange(array, from, to)) array[from] = value;
        spread(array, from, to);
    }

    public static boolean equals(short[] a, short[] b) {
        return haveSameValues(a, b);
    }

    public static int hashCode(short[] array) {
        return hashOf(array, false);
    }

    public static String toString(short[] array) {
        return textOf(array, null);
    }

    public static void sort(short[] array) {
        sortRange(array, 0, array.length);
    }

    public static void sort(short[] array, int from, int to) {
        sortRange(array, from, to);
    }

    public static int binarySearch(short[] array, short key) {
        return binarySearch(array, 0, array.length, key);
    }

    public static int binarySearch(short[] array, int from, int to, short key) {
        return search(from, to, at -> Short.compare(array[at], key));
    }

    public static boolean[] copyOf(boolean[] array, int length) {
        return (boolean[]) slice(array, 0, length, array.getClass());
    }

    public static boolean[] copyOfRange(boolean[] array, int from, int to) {
        return (boolean[]) slice(array, from, end(from, to), array.getClass());
    }

    public static void fill(boolean[] array, boolean value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(boolean[] array, int from, int to, boolean value) {
        if (checkRange(array, from, to)) array[from] = value;
        spread(array, from, to);
    }

    public static boolean equals(boolean[] a, boolean[] b) {
        return haveSameValues(a, b);
    }

    public static int hashCode(boolean[] array) {
        return hashOf(array, false);
    }

    public static String toString(boolean[] array) {
        return textOf(array, null);
    }

    public static <T> T[] copyOf(T[] array, int length) {
        return (T[]) slice(array, 0, length, array.getClass());
    }

    public static <T> T[] copyOfRange(T[] array, int from, int to) {
        return (T[]) slice(array, from, end(from, to), array.getClass());
    }

    public static void fill(Object[] array, Object value) {
        fill(array, 0, array.length, value);
    }

    public static void fill(Object[] array, int from, int to, Object value) {
        if (checkRange(array, from, to)) array[from] = value;
        spread(array, from, to);
    }

    public static boolean equals(Object[] a, Object[] b) {
        return areEqual(a, b, false);
    }

    public static int hashCode(Object[] array) {
        return hashOf(array, false);
    }

    public static String toString(Object[] array) {
        return textOf(array, null);
    }

    public static IntStream stream(int[] array) {
        return IntStream.of(array);
    }

    public static IntStream stream(int[] array, int from, int to) {
        checkRange(array, from, to);
        return stream(copyOfRange(array, from, to));
    }

    public static void parallelSort(int[] array) {
        sort(array);
    }

    public static void setAll(int[] array, IntUnaryOperator maker) {
        for (int i = 0; i < array.length; i++) array[i] = maker.applyAsInt(i);
    }

    public static LongStream stream(long[] array) {
        return LongStream.of(array);
    }

    public static LongStream stream(long[] array, int from, int to) {
        checkRange(array, from, to);
        return stream(copyOfRange(array, from, to));
    }

    public static void parallelSort(long[] array) {
        sort(array);
    }

    public static void setAll(long[] array, IntToLongFunction maker) {
        for (int i = 0; i < array.length; i++) array[i] = maker.applyAsLong(i);
    }

    public static DoubleStream stream(double[] array) {
        return DoubleStream.of(array);
    }

    public static DoubleStream stream(double[] array, int from, int to) {
        checkRange(array, from, to);
        return stream(copyOfRange(array, from, to));
    }

    public static void parallelSort(double[] array) {
        sort(array);
    }

    public static void setAll(double[] array, IntToDoubleFunction maker) {
        for (int i = 0; i < array.length; i++) array[i] = maker.applyAsDouble(i);
    }

    public static <T> Stream<T> stream(T[] array) {
        return asList(array).stream();
    }

    public static <T> Stream<T> stream(T[] array, int from, int to) {
        return asList(array).subList(from, to).stream();
    }

    public static <T> void setAll(T[] array, IntFunction<? extends T> maker) {
        for (int i = 0; i < array.length; i++) array[i] = maker.apply(i);
    }

    public static <T, U> T[] copyOf(U[] array, int length, Class<? extends T[]> type) {
        return (T[]) slice(array, 0, length, type);
    }

    public static void sort(Object[] array) {
        sort(array, null);
    }

    public static void sort(Object[] array, int from, int to) {
        sort(array, from, to, null);
    }

    public static <T> void sort(T[] array, Comparator<? super T> order) {
        sort(array, 0, array.length, order);
    }

    public static <T> void sort(T[] array, int from, int to, Comparator<? super T> order) {
        if (checkRange(array, from, to)) TimSort.sort(array, from, to, order);
    }

    public static int binarySearch(Object[] array, Object key) {
        return binarySearch(array, key, null);
    }

    public static <T> int binarySearch(T[] array, T key, Comparator<? super T> order) {
        return Collections.binarySearch(asList(array), key, order);
    }

    public static boolean deepEquals(Object[] a, Object[] b) {
        return areEqual(a, b, true);
    }

    public static int deepHashCode(Object[] array) {
        return hashOf(array, true);
    }

    public static String deepToString(Object[] array) {
        return textOf(array, new java.util.ArrayList<>());
    }

    public static <T> List<T> asList(T... elements) {
        return new ArrayList<>(Objects.requireNonNull(elements));
    }

    /** Its name shows in messages. */
    private static final class ArrayList<E> extends AbstractList<E> implements RandomAccess, Serializable {

        private final E[] array;

        ArrayList(E[] array) {
            this.array = array;
        }

        public int size() {
            return array.length;
        }

        public E get(int index) {
            return array[index];
        }

        public E set(int index, E element) {
            E old = array[index];
            array[index] = element;
            return old;
        }

        public boolean contains(Object element) {
            return indexOf(element) >= 0;
        }

        public int indexOf(Object element) {
            return Arrays.indexOf(array, array.length, element);
        }

        public Object[] toArray() {
            return array.clone();
        }

        public Iterator<E> iterator() {
            return new Cursor<E>(this, 0) {
                public E next() {
                    if (next == array.length) throw new NoSuchElementException();
                    return array[(last = next++)];
                }
            };
        }
    }

    static int indexOf(Object[] array, int count, Object element) {
        for (int i = 0; i < count; i++) if (element == null ? array[i] == null : element.equals(array[i])) return i;
        return -1;
    }

    static int search(int low, int end, IntUnaryOperator comparedWithKey) {
        for (int high = end - 1; low <= high; ) {
            int middle = (low + high) >>> 1,
                order = comparedWithKey.applyAsInt(middle);
            if (order == 0) return middle;
            if (order < 0) low = middle + 1;
            else high = middle - 1;
        }
        return ~low;
    }

    /** Returns whether it has any elements. */
    private static boolean checkRange(Object array, int from, int to) {
        if (from > to) throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
        if (from < 0 || to > Array.getLength(array)) throw new ArrayIndexOutOfBoundsException(from < 0 ? from : to);
        return from < to;
    }

    private static int end(int from, int to) {
        if (from > to) throw new IllegalArgumentException(from + " > " + to);
        return to;
    }

    private static Object slice(Object array, int from, int to, Class<?> type) {
        Object copy = Array.ofType(type, to - from);
        System.arraycopy(array, from, copy, 0, Math.min(Array.getLength(array), to) - from);
        return copy;
    }

    /** Copies the first element of a range over the rest. */
    private static void spread(Object array, int from, int to) {
        for (int done = 1; done < to - from; done *= 2) System.arraycopy(
            array,
            from,
            array,
            from + done,
            Math.min(done, to - from - done)
        );
    }

    private static void sortRange(Object array, int from, int to) {
        if (checkRange(array, from, to)) sortPrimitives(array, from, to);
    }

    private static native void sortPrimitives(Object array, int from, int to);

    private static native boolean haveSameValues(Object a, Object b);

    private static boolean isArray(Object value) {
        return value != null && value.getClass().isArray();
    }

    private static boolean areEqual(Object[] a, Object[] b, boolean isDeep) {
        if (a == null || b == null || a.length != b.length) return a == b;
        for (int i = 0; i < a.length; i++) {
            Object x = a[i],
                y = b[i];
            if (
                isDeep && x instanceof Object[] && y instanceof Object[]
                    ? !areEqual((Object[]) x, (Object[]) y, true)
                    : isDeep && isArray(x)
                      ? !haveSameValues(x, y)
                      : !Objects.equals(x, y)
            ) return false;
        }
        return true;
    }

    private static int hashOf(Object array, boolean isDeep) {
        if (array == null) return 0;
        int hash = 1;
        for (int i = 0, length = Array.getLength(array); i < length; i++) {
            Object each = Array.get(array, i);
            hash = 31 * hash + (each == null ? 0 : isDeep && isArray(each) ? hashOf(each, true) : each.hashCode());
        }
        return hash;
    }

    /** {@code around} holds the arrays that contain this one; null if arrays within are not opened. */
    private static String textOf(Object array, List<Object> around) {
        if (array == null || (around != null && around.contains(array))) return array == null ? "null" : "[...]";
        StringJoiner text = new StringJoiner(", ", "[", "]");
        if (around != null) around.add(array);
        for (int i = 0; i < Array.getLength(array); i++) {
            Object each = Array.get(array, i);
            text.add(around != null && isArray(each) ? textOf(each, around) : String.valueOf(each));
        }
        if (around != null) around.remove(array);
        return text.toString();
    }
}

package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** What {@code ArrayList}, {@code Vector} and {@code CopyOnWriteArrayList} share. Rust knows its fields. */
public abstract class ArrayBackedList<E> extends AbstractList<E> implements RandomAccess, Cloneable, Serializable {

    private Object[] elements;
    private int count;

    protected ArrayBackedList() {}

    protected ArrayBackedList(int capacity) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        elements = new Object[capacity];
    }

    protected ArrayBackedList(Collection<? extends E> other) {
        Object[] all = other.toArray();
        elements = all.getClass() == Object[].class ? all : Arrays.copyOf(all, all.length, Object[].class);
        count = all.length;
    }

    public int size() {
        return count;
    }

    public boolean isEmpty() {
        return count == 0;
    }

    public native void ensureCapacity(int capacity);

    public void trimToSize() {
        modCount++;
    }

    public E get(int index) {
        return (E) elements[existing(index)];
    }

    public E set(int index, E element) {
        E old = (E) elements[existing(index)];
        elements[index] = element;
        return old;
    }

    public native boolean add(E element);

    public void add(int index, E element) {
        openGap(index, 1);
        elements[index] = element;
    }

    public boolean addAll(Collection<? extends E> other) {
        return addAll(count, other);
    }

    public boolean addAll(int index, Collection<? extends E> other) {
        Object[] added = other.toArray();
        openGap(index, added.length);
        System.arraycopy(added, 0, elements, index, added.length);
        return added.length > 0;
    }

    public E remove(int index) {
        E old = (E) elements[existing(index)];
        removeRange(index, index + 1);
        return old;
    }

    public boolean remove(Object element) {
        int index = indexOf(element);
        if (index >= 0) removeRange(index, index + 1);
        return index >= 0;
    }

    protected native void removeRange(int from, int to);

    public boolean removeIf(Predicate<? super E> filter) {
        ArrayBackedList<E> kept = new ArrayList<>();
        for (E each : this) if (!filter.test(each)) kept.add(each);
        if (kept.count == count) return false;
        elements = kept.elements;
        count = kept.count;
        modCount++;
        return true;
    }

    public boolean contains(Object element) {
        return indexOf(element) >= 0;
    }

    public int indexOf(Object element) {
        return Arrays.indexOf(elements, count, element);
    }

    public Object[] toArray() {
        return count == 0 ? new Object[0] : Arrays.copyOf(elements, count);
    }

    public void forEach(Consumer<? super E> action) {
        for (int i = 0, expected = modCount; i < count; i++) {
            action.accept((E) elements[i]);
            if (modCount != expected) throw new ConcurrentModificationException();
        }
    }

    public void sort(Comparator<? super E> order) {
        if (count > 0) Arrays.sort((E[]) elements, 0, count, order);
        modCount++;
    }

    public Object clone() {
        ArrayBackedList<E> copy = Internals.copy(this);
        copy.elements = toArray();
        return copy;
    }

    public Iterator<E> iterator() {
        return new Walk<>(this);
    }

    private static final class Walk<E> extends Cursor<E> {

        Walk(ArrayBackedList<E> list) {
            super(list, 0);
        }

        public native boolean hasNext();

        public native E next();
    }

    RuntimeException outOfRange(int index) {
        return index < 0
            ? new ArrayIndexOutOfBoundsException("" + index)
            : new IndexOutOfBoundsException("Index: " + index + ", Size: " + count);
    }

    private int existing(int index) {
        if (index < 0 || index >= count) throw outOfRange(index);
        return index;
    }

    private void openGap(int index, int length) {
        checkIndex(index, count + 1);
        ensureCapacity(count + length);
        System.arraycopy(elements, index, elements, index + length, count - index);
        count += length;
        modCount++;
    }
}

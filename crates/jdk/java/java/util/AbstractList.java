package java.util;

public abstract class AbstractList<E> extends AbstractCollection<E> implements List<E> {

    protected transient int modCount;

    protected AbstractList() {}

    public boolean add(E element) {
        add(size(), element);
        return true;
    }

    public E set(int index, E element) {
        throw new UnsupportedOperationException();
    }

    public void add(int index, E element) {
        throw new UnsupportedOperationException();
    }

    public E remove(int index) {
        throw new UnsupportedOperationException();
    }

    public boolean addAll(int index, Collection<? extends E> other) {
        checkIndex(index, size() + 1);
        for (Object each : other.toArray()) add(index++, (E) each);
        return !other.isEmpty();
    }

    public int indexOf(Object element) {
        int index = 0;
        for (E each : this) {
            if (element == null ? each == null : element.equals(each)) return index;
            index++;
        }
        return -1;
    }

    public int lastIndexOf(Object element) {
        for (ListIterator<E> each = listIterator(size()); each.hasPrevious(); ) if (
            Objects.equals(element, each.previous())
        ) return each.nextIndex();
        return -1;
    }

    public void clear() {
        removeRange(0, size());
    }

    protected void removeRange(int from, int to) {
        while (to > from) remove(--to);
    }

    public Iterator<E> iterator() {
        return new Cursor<>(this, 0);
    }

    public ListIterator<E> listIterator() {
        return listIterator(0);
    }

    public ListIterator<E> listIterator(int index) {
        return new Cursor<>(this, checkIndex(index, size() + 1));
    }

    public List<E> subList(int from, int to) {
        if (from < 0) throw new IndexOutOfBoundsException("fromIndex = " + from);
        if (to > size()) throw new IndexOutOfBoundsException("toIndex = " + to);
        if (from > to) throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
        return new Part<>(this, from, to - from);
    }

    public boolean equals(Object other) {
        if (other == this) return true;
        if (!(other instanceof List) || ((List<?>) other).size() != size()) return false;
        Iterator<?> theirs = ((List<?>) other).iterator();
        for (E each : this) if (!Objects.equals(each, theirs.next())) return false;
        return true;
    }

    public int hashCode() {
        int hash = 1;
        for (E each : this) hash = 31 * hash + Objects.hashCode(each);
        return hash;
    }

    final int checkIndex(int index, int end) {
        if (index < 0 || index >= end) throw new IndexOutOfBoundsException("Index: " + index + ", Size: " + size());
        return index;
    }

    static class Cursor<E> implements ListIterator<E> {

        private final AbstractList<E> list;
        int next,
            last = -1,
            expected;

        Cursor(AbstractList<E> list, int next) {
            this.list = list;
            this.next = next;
            expected = list.modCount;
        }

        public boolean hasNext() {
            return next != list.size();
        }

        public boolean hasPrevious() {
            return next != 0;
        }

        public int nextIndex() {
            return next;
        }

        public int previousIndex() {
            return next - 1;
        }

        public E next() {
            E element = visit(next);
            next++;
            return element;
        }

        public E previous() {
            E element = visit(next - 1);
            next--;
            return element;
        }

        public void remove() {
            list.remove(visited());
            moveTo(last);
        }

        public void set(E element) {
            list.set(visited(), element);
            expected = list.modCount;
        }

        public void add(E element) {
            checkUnchanged();
            list.add(next, element);
            moveTo(next + 1);
        }

        private E visit(int index) {
            checkUnchanged();
            if (index < 0 || index >= list.size()) throw new NoSuchElementException();
            return list.get((last = index));
        }

        private int visited() {
            if (last < 0) throw new IllegalStateException();
            checkUnchanged();
            return last;
        }

        private void moveTo(int index) {
            next = index;
            last = -1;
            expected = list.modCount;
        }

        private void checkUnchanged() {
            if (list.modCount != expected) throw new ConcurrentModificationException();
        }
    }

    private static final class Part<E> extends AbstractList<E> {

        private final AbstractList<E> whole;
        /** The part that this one was cut from, if any. It hears of changes, but reading does not go through it. */
        private final Part<E> outer;
        private final int offset;
        private int size;

        Part(AbstractList<E> list, int from, int size) {
            outer = list instanceof Part ? (Part<E>) list : null;
            whole = outer == null ? list : outer.whole;
            offset = outer == null ? from : outer.offset + from;
            this.size = size;
            modCount = whole.modCount;
        }

        public int size() {
            if (modCount != whole.modCount) throw new ConcurrentModificationException();
            return size;
        }

        public E get(int index) {
            return whole.get(offset + checkIndex(index, size()));
        }

        public E set(int index, E element) {
            return whole.set(offset + checkIndex(index, size()), element);
        }

        public void add(int index, E element) {
            whole.add(offset + checkIndex(index, size() + 1), element);
            resized(1);
        }

        public boolean addAll(Collection<? extends E> other) {
            return addAll(size, other);
        }

        public boolean addAll(int index, Collection<? extends E> other) {
            int added = other.size();
            whole.addAll(offset + checkIndex(index, size() + 1), other);
            resized(added);
            return added > 0;
        }

        public E remove(int index) {
            E old = whole.remove(offset + checkIndex(index, size()));
            resized(-1);
            return old;
        }

        protected void removeRange(int from, int to) {
            whole.removeRange(offset + from, offset + to);
            resized(from - to);
        }

        private void resized(int by) {
            for (Part<E> part = this; part != null; part = part.outer) {
                part.size += by;
                part.modCount = whole.modCount;
            }
        }
    }
}

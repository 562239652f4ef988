package java.util;

import java.io.Serializable;
import java.util.function.*;

/**
 * The hash table under every hashed map and set. Programs print maps, so where an entry lands and when the table
 * grows are as in Java 8. Rust knows the fields, and finds the nodes of strings and boxed numbers.
 */
public abstract class ChainedMap<K, V> extends AbstractMap<K, V> implements Cloneable, Serializable {

    static class Node<K, V> extends SimpleEntry<K, V> {

        int hash;
        Node<K, V> next;

        Node(K key, V value) {
            super(key, value);
        }
    }

    private static final int CROWDED = 8,
        SMALLEST_WITH_TREES = 64;
    Node<K, V>[] buckets;
    int count, changes;
    /** The size at which the table grows; before there is one, its length. */
    int threshold;
    /** By bucket; null until one is crowded. */
    TreeBin<K, V>[] treeBins;
    /** Whether a subclass has its own rules, so that Rust may look but not change anything. */
    boolean hasOwnRules;
    /** Whether not even a look-up may skip {@link #hashOfKey} and {@link #afterAccess}. */
    boolean watchesLookUps;
    float loadFactor = 0.75f;

    ChainedMap() {}

    ChainedMap(int capacity, float loadFactor) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal initial capacity: " + capacity);
        if (!(loadFactor > 0)) throw new IllegalArgumentException("Illegal load factor: " + loadFactor);
        this.loadFactor = loadFactor;
        threshold = powerOfTwoFrom(capacity);
    }

    public int size() {
        return count;
    }

    public boolean isEmpty() {
        return count == 0;
    }

    public boolean containsKey(Object key) {
        return entryWithKey(key) != null;
    }

    public V get(Object key) {
        return valueOr(key, null);
    }

    public V getOrDefault(Object key, V otherwise) {
        return valueOr(key, otherwise);
    }

    public V put(K key, V value) {
        return store(key, value, true);
    }

    public V putIfAbsent(K key, V value) {
        return store(key, value, false);
    }

    public void putAll(Map<? extends K, ? extends V> other) {
        if (other.isEmpty()) return;
        makeRoomFor(other.size());
        for (Entry<? extends K, ? extends V> entry : other.entrySet()) store(entry.getKey(), entry.getValue(), true);
    }

    public V remove(Object key) {
        Node<K, V> node = entryWithKey(key);
        if (node == null) return null;
        unlinkNode(node, true);
        return node.value;
    }

    public void clear() {
        if (count > 0) Arrays.fill(buckets, null);
        treeBins = null;
        count = 0;
        changes++;
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        Node<K, V> node = nodeToUpdate(key);
        if (node != null && node.value != null) return settle(node, key, node.value);
        V value = function.apply(key);
        return value == null ? null : settle(node, key, value);
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        Node<K, V> node = nodeToUpdate(key);
        return settle(node, key, function.apply(key, node == null ? null : node.value));
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        if (value == null) throw new NullPointerException();
        Node<K, V> node = nodeToUpdate(key);
        return settle(node, key, node == null || node.value == null ? value : function.apply(node.value, value));
    }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        int expected = changes;
        super.forEach(action);
        if (changes != expected && failsFast()) throw new ConcurrentModificationException();
    }

    public Set<Entry<K, V>> entrySet() {
        return new MapViews.Entries<>(this, () -> new Walk<>(this));
    }

    public Object clone() {
        ChainedMap<K, V> copy = Internals.copy(this);
        copy.buckets = null;
        copy.count = copy.threshold = 0;
        copy.clear();
        copy.putAll(this);
        return copy;
    }

    int hashOfKey(Object key) {
        int hash = key == null ? 0 : key.hashCode();
        return hash ^ (hash >>> 16);
    }

    boolean isSameKey(Object key, Object other) {
        return key != null && key.equals(other);
    }

    int bucketOf(int hash) {
        return hash & (buckets.length - 1);
    }

    Node<K, V> makeNode(K key, V value) {
        return new Node<>(key, value);
    }

    void afterAccess(Node<K, V> node) {}

    void afterInsertion() {}

    boolean failsFast() {
        return true;
    }

    /** The node after another in the order of iteration; the first after null. */
    Node<K, V> nodeAfter(Node<K, V> node) {
        if (node != null && node.next != null) return node.next;
        return count == 0 ? null : firstFrom(buckets, node == null ? 0 : bucketOf(node.hash) + 1);
    }

    Node<K, V> entryWithKey(Object key) {
        return findNode(key, hashOfKey(key));
    }

    void makeRoomFor(int size) {
        if (buckets == null) {
            int wanted = (int) (size / loadFactor + 1);
            if (wanted > threshold) threshold = powerOfTwoFrom(wanted);
        } else if (size > threshold) growTable();
    }

    /** Adds a key that is absent. {@code compute} and its kin put theirs first in the bucket, and grow the table later. */
    void insertNode(Node<K, V> node, boolean isComputed) {
        if (buckets == null) growTable();
        int bucket = bucketOf(node.hash),
            length = 0;
        Node<K, V> last = null;
        if (treeBins != null && treeBins[bucket] != null) treeBins[bucket].insert(node);
        else {
            for (Node<K, V> each = buckets[bucket]; each != null; each = each.next, length++) last = each;
            if (isComputed || last == null) {
                node.next = buckets[bucket];
                buckets[bucket] = node;
            } else last.next = node;
            if (length >= (isComputed ? CROWDED - 1 : CROWDED)) relieve(bucket);
        }
        if (++count > threshold && !isComputed) growTable();
    }

    void growTable() {
        Node<K, V>[] old = buckets;
        int length = old != null ? old.length * 2 : threshold > 0 ? threshold : 16;
        threshold = old != null && old.length >= 16 ? threshold * 2 : (int) (length * loadFactor);
        buckets = new Node[length];
        if (old != null) splitChains(old, buckets);
        TreeBin<K, V>[] oldBins = treeBins;
        treeBins = null;
        for (int i = 0; oldBins != null && i < old.length; i++) if (oldBins[i] != null) oldBins[i].split(
            this,
            i,
            i + old.length
        );
    }

    void plantTree(int bucket, TreeBin<K, V> bin) {
        if (treeBins == null) treeBins = new TreeBin[buckets.length];
        treeBins[bucket] = bin;
    }

    void unlinkNode(Node<K, V> node, boolean mayReorder) {
        int bucket = bucketOf(node.hash);
        if (treeBins != null && treeBins[bucket] != null) {
            if (!treeBins[bucket].delete(node, mayReorder)) treeBins[bucket] = null;
        } else if (buckets[bucket] == node) buckets[bucket] = node.next;
        else {
            Node<K, V> before = buckets[bucket];
            while (before != null && before.next != node) before = before.next;
            if (before == null) return;
            before.next = node.next;
        }
        count--;
        changes++;
    }

    static int powerOfTwoFrom(int least) {
        return least <= 1 ? 1 : Integer.highestOneBit(Math.min(least, 1 << 30) - 1) << 1;
    }

    /** Deals each chain out to a table twice as long, keeping its order. */
    private static native void splitChains(Node<?, ?>[] old, Node<?, ?>[] buckets);

    private static native <K, V> Node<K, V> firstFrom(Node<K, V>[] buckets, int bucket);

    private void relieve(int bucket) {
        if (buckets.length < SMALLEST_WITH_TREES) growTable();
        else plantTree(bucket, new TreeBin<>(buckets, bucket));
    }

    private Node<K, V> findNode(Object key, int hash) {
        if (count == 0) return null;
        int bucket = bucketOf(hash);
        if (treeBins != null && treeBins[bucket] != null) return treeBins[bucket].find(key, hash);
        Node<K, V> node = buckets[bucket];
        while (node != null && !(node.hash == hash && (node.key == key || isSameKey(key, node.key)))) node = node.next;
        return node;
    }

    private V valueOr(Object key, V otherwise) {
        Node<K, V> node = entryWithKey(key);
        if (node == null) return otherwise;
        if (watchesLookUps) afterAccess(node);
        return node.value;
    }

    private V store(K key, V value, boolean replaces) {
        int hash = hashOfKey(key);
        Node<K, V> node = findNode(key, hash);
        if (node == null) {
            addNode(key, hash, value, false);
            return null;
        }
        V old = node.value;
        if (replaces || old == null) node.setValue(value);
        if (watchesLookUps) afterAccess(node);
        return old;
    }

    private void addNode(K key, int hash, V value, boolean isComputed) {
        Node<K, V> node = makeNode(key, value);
        node.hash = hash;
        insertNode(node, isComputed);
        changes++;
        afterInsertion();
    }

    private Node<K, V> nodeToUpdate(K key) {
        if (count > threshold) growTable();
        return entryWithKey(key);
    }

    private V settle(Node<K, V> node, K key, V value) {
        if (value == null) {
            if (node != null) unlinkNode(node, true);
        } else if (node == null) addNode(key, hashOfKey(key), value, true);
        else {
            node.value = value;
            if (watchesLookUps) afterAccess(node);
        }
        return value;
    }

    /** Rust knows its fields too. */
    static final class Walk<K, V> implements Iterator<Entry<K, V>> {

        private final ChainedMap<K, V> map;
        private Node<K, V> next, current;
        private int expected;

        Walk(ChainedMap<K, V> map) {
            this.map = map;
            next = map.nodeAfter(null);
            expected = map.changes;
        }

        public boolean hasNext() {
            return next != null;
        }

        public Entry<K, V> next() {
            checkUnchanged();
            if (next == null) throw new NoSuchElementException();
            next = map.nodeAfter((current = next));
            return current;
        }

        public void remove() {
            if (current == null) throw new IllegalStateException();
            checkUnchanged();
            map.unlinkNode(current, false);
            current = null;
            expected = map.changes;
        }

        private void checkUnchanged() {
            if (map.changes != expected && map.failsFast()) throw new ConcurrentModificationException();
        }
    }
}

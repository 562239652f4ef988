package howdah;

import java.io.IOException;
import java.util.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.partition.HashPartitioner;
import org.apache.hadoop.util.ReflectionUtils;

/** Where a map or a combiner writes. Rust does all of write when it knows both classes and the partitioner. */
final class Shuffle extends RecordWriter {

    private int peer;
    private Task task;
    /** Of either API. Null goes by the key's hash. */
    private Object partitioner;
    private WireOutput wire;
    /** None for a combiner. */
    private int partitions;
    private Class keyClass, valueClass;

    Shuffle open(Task task, Object partitioner) {
        this.task = task;
        this.partitioner = partitioner == null || partitioner.getClass() == HashPartitioner.class ? null : partitioner;
        wire = new WireOutput();
        keyClass = task.conf.getMapOutputKeyClass();
        valueClass = task.conf.getMapOutputValueClass();
        if (partitions == 0) return this;
        try {
            if (Advice.isUsers(keyClass) || !Writable.class.isAssignableFrom(keyClass)) task.order(0);
            if (!Writable.class.isAssignableFrom(valueClass)) throw new NullPointerException(
                valueClass.getName() + " is not a Writable"
            );
        } catch (RuntimeException e) {
            if (e instanceof ClassCastException) Advice.give("key-not-comparable", Advice.name(keyClass), "");
            throw new IOException("Initialization of all the collectors failed. Error in last collector was:" + e, e);
        }
        if (partitions > 1 && this.partitioner == null && Advice.inherits(keyClass, "hashCode")) Advice.give(
            "no-hash-code",
            Advice.name(keyClass),
            ""
        );
        return this;
    }

    private native void emit(int partition, int keyLength);

    public void close(TaskAttemptContext context) {}

    public void write(Object key, Object value) {
        int partition = partitioner != null || partitions > 1 ? partitionOf(key, value) : 0;
        if (key.getClass() != keyClass) mismatch("key", keyClass, key.getClass());
        if (value.getClass() != valueClass) mismatch("value", valueClass, value.getClass());
        if (partitioner != null && (partition < 0 || partition >= partitions)) {
            Advice.give("illegal-partition", "" + partition, "" + partitions);
            throw new IOException("Illegal partition for " + key + " (" + partition + ")");
        }
        WireOutput wire = this.wire;
        wire.size = 0;
        ((Writable) key).write(wire);
        int keyLength = wire.size;
        ((Writable) value).write(wire);
        emit(partition, keyLength);
        if (task.traced) task.traceWrite(key, value, partitions == 0 ? -1 : partition, false);
    }

    private int partitionOf(Object key, Object value) {
        if (partitioner == null) return (key.hashCode() & Integer.MAX_VALUE) % partitions;
        if (partitioner instanceof Partitioner) return ((Partitioner) partitioner).getPartition(key, value, partitions);
        return ((org.apache.hadoop.mapred.Partitioner) partitioner).getPartition(key, value, partitions);
    }

    private void mismatch(String side, Class expected, Class found) {
        boolean hasMapper =
            task.conf.get(MRJobConfig.MAP_CLASS_ATTR, task.conf.get(org.apache.hadoop.mapred.JobConf.MAPPER)) != null;
        Advice.give(
            partitions == 0 ? "combiner-output-type" : hasMapper ? "map-output-" + side : "mapper-not-set",
            Advice.name(found),
            Advice.name(expected)
        );
        if (partitions == 0) throw new IOException("wrong " + side + " class: " + found + " is not " + expected);
        throw new IOException(
            "Type mismatch in " + side + " from map: expected " + expected.getName() + ", received " + found.getName()
        );
    }
}

/** What a reducer or a combiner reads. One key and one value object are refilled for every record. */
class Groups implements Iterable, Iterator {

    private static final int END = -1,
        READ_KEY = 1,
        READ_VALUE = 2;

    private int peer;
    Writable key, value;
    private WireInput keyBytes, valueBytes;
    private boolean isFirst, groupGoesOn;
    /** The old API shows a group's first key throughout. */
    private boolean keepsKey;
    private Task task;
    /** Whether the code has been told that the present group is used up. */
    private boolean isSpent;
    private int checksLeft;
    private Object code;

    void open(Task task, Object code, boolean keepsKey) {
        this.task = task;
        this.code = code;
        this.keepsKey = keepsKey;
        keyBytes = new WireInput();
        valueBytes = new WireInput();
        checksLeft = Advice.isUsers(code.getClass()) ? 16 : 0;
    }

    /** Moves to the next record, and says which of its halves Java must read. While starved, the engine fetches more. */
    private native int load();

    boolean advance() {
        int state = load();
        while (state < 0) {
            if (state == END) return false;
            state = load();
        }
        if (state == READ_KEY || state == READ_KEY + READ_VALUE) {
            if (key == null) key = (Writable) ReflectionUtils.newInstance(task.conf.getMapOutputKeyClass(), task.conf);
            key.readFields(keyBytes);
        }
        if (state >= READ_VALUE) {
            if (value == null) value = (Writable) ReflectionUtils.newInstance(
                task.conf.getMapOutputValueClass(),
                task.conf
            );
            value.readFields(valueBytes);
        }
        return true;
    }

    boolean nextKey() {
        while (groupGoesOn) advance();
        isSpent = false;
        if (advance()) return true;
        Advice.checkKept(code, key, value);
        return false;
    }

    public Iterator iterator() {
        if (isSpent) Advice.give("second-loop", Advice.place(), "");
        return this;
    }

    public boolean hasNext() {
        if (isFirst || groupGoesOn) return true;
        if (checksLeft > 0) {
            checksLeft--;
            Advice.checkKept(null, key, value);
        }
        isSpent = true;
        return false;
    }

    public Object next() {
        if (!isFirst) {
            if (!groupGoesOn) throw new NoSuchElementException("iterate past last value");
            advance();
        }
        isFirst = false;
        return value;
    }
}

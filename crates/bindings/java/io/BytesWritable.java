package org.apache.hadoop.io;

import java.io.*;
import java.util.Arrays;

public class BytesWritable extends BinaryComparable implements WritableComparable<BinaryComparable> {

    private byte[] bytes;
    private int size;

    public BytesWritable() {
        this(new byte[0]);
    }

    public BytesWritable(byte[] bytes) {
        this(bytes, bytes.length);
    }

    public BytesWritable(byte[] bytes, int size) {
        this.bytes = bytes;
        this.size = size;
    }

    public byte[] getBytes() {
        return bytes;
    }

    public byte[] get() {
        return bytes;
    }

    public byte[] copyBytes() {
        return Arrays.copyOf(bytes, size);
    }

    public int getLength() {
        return size;
    }

    public int getSize() {
        return size;
    }

    public int getCapacity() {
        return bytes.length;
    }

    public void set(BytesWritable other) {
        set(other.bytes, 0, other.size);
    }

    public boolean equals(Object other) {
        return other instanceof BytesWritable && super.equals(other);
    }

    public void setSize(int size) {
        if (size > bytes.length) setCapacity((int) Math.min(Integer.MAX_VALUE, (size * 3L) / 2));
        this.size = size;
    }

    public void setCapacity(int capacity) {
        size = Math.min(size, capacity);
        if (capacity != bytes.length) bytes = Arrays.copyOf(copyBytes(), capacity);
    }

    public void set(byte[] source, int start, int count) {
        size = 0;
        setSize(count);
        System.arraycopy(source, start, bytes, 0, count);
    }

    public void readFields(DataInput in) throws IOException {
        size = 0;
        setSize(in.readInt());
        in.readFully(bytes, 0, size);
    }

    public void write(DataOutput out) throws IOException {
        out.writeInt(size);
        out.write(bytes, 0, size);
    }

    public String toString() {
        return org.apache.hadoop.util.StringUtils.hex(bytes, 0, size, true);
    }

    public static class Comparator extends WritableComparator {

        public Comparator() {
            super(BytesWritable.class);
        }

        public int compare(byte[] a, int aStart, int aLength, byte[] b, int bStart, int bLength) {
            return compareBytes(a, aStart + 4, aLength - 4, b, bStart + 4, bLength - 4);
        }
    }
}

package howdah;

import java.io.*;
import java.util.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.hadoop.util.ReflectionUtils;

/** Tries a job's classes out, in a VM of its own whose effects go nowhere. */
final class Inspector {

    private static Writable read(Class<? extends Writable> type, WireInput bytes) {
        Writable item = ReflectionUtils.newInstance(type, null);
        item.readFields(bytes);
        return item;
    }

    static String show(Class<? extends Writable> type, byte[] bytes) {
        return text(read(type, new WireInput(bytes)));
    }

    static String text(Object item) {
        return "" + item;
    }

    static void initialise(Class<?> type) {
        VM.initialise(type);
    }

    /** A hash table may come back in another order once; fields that are swapped move every time. */
    static boolean fieldsDisagree(Class<? extends Writable> type, byte[] bytes) {
        try {
            WireInput in = new WireInput(bytes);
            byte[] once = WritableUtils.serialise(read(type, in));
            byte[] twice = WritableUtils.serialise(read(type, new WireInput(once)));
            return in.available() > 0 || (!Arrays.equals(bytes, once) && !Arrays.equals(once, twice));
        } catch (EOFException | UTFDataFormatException e) {
            return true;
        }
    }

    /** Reduces a few numbers at once, and again after combining them in two lots. */
    static boolean combinerChangesAnswer(
        Class<? extends Reducer> reducer,
        Class<? extends Writable> keyType,
        byte[] key,
        Class<? extends Writable> valueType
    ) {
        Trial trial = new Trial(reducer, keyType, key, valueType);
        List<Double> combined = trial.reduce(Arrays.asList(10.0));
        combined.addAll(trial.reduce(Arrays.asList(20.0, 60.0, 130.0)));
        List<Double> direct = trial.reduce(Arrays.asList(10.0, 20.0, 60.0, 130.0));
        return (
            direct.size() == 1 && combined.size() == 2 && Math.abs(direct.get(0) - trial.reduce(combined).get(0)) > 0.01
        );
    }

    private static final class Trial extends Groups {

        Class<? extends Reducer> reducer;
        Class<? extends Writable> valueType;
        List<Writable> values;
        boolean hasBegun;

        Trial(
            Class<? extends Reducer> reducer,
            Class<? extends Writable> keyType,
            byte[] keyBytes,
            Class<? extends Writable> valueType
        ) {
            this.reducer = reducer;
            this.valueType = valueType;
            key = read(keyType, new WireInput(keyBytes));
        }

        boolean nextKey() {
            return (hasBegun = !hasBegun);
        }

        public Iterator iterator() {
            return values.iterator();
        }

        Writable wrap(double number) {
            if (valueType == IntWritable.class) return new IntWritable((int) number);
            if (valueType == LongWritable.class) return new LongWritable((long) number);
            return valueType == FloatWritable.class ? new FloatWritable((float) number) : new DoubleWritable(number);
        }

        List<Double> reduce(List<Double> numbers) {
            values = new ArrayList<>();
            for (double number : numbers) values.add(wrap(number));
            List<Double> results = new ArrayList<>();
            JobConf conf = new JobConf(false);
            Api.reduceWith(
                ReflectionUtils.newInstance(reducer, conf),
                new TaskAttemptContextImpl(conf, new TaskAttemptID()),
                conf,
                this,
                new RecordWriter() {
                    public void write(Object key, Object value) {
                        results.add(Double.valueOf(value.toString()));
                    }

                    public void close(TaskAttemptContext context) {}
                }
            );
            return results;
        }
    }
}

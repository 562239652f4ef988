package howdah;

import java.io.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.LineRecordReader;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat.LineRecordWriter;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.hadoop.util.ReflectionUtils;

/** One attempt. The engine calls map, combine or reduce, which runs the job's code over the whole input. */
final class Task {

    private int peer;
    /** Whether the trace follows the present call of the job's code. */
    boolean traced;
    JobConf conf;
    TaskAttemptContextImpl context;
    RecordReader reader;
    OutputCommitter committer;
    private RecordWriter output;

    void open(String[] settings) {
        conf = new JobConf(false);
        conf.hasDefaults = true;
        conf.putAll(settings);
        context = new TaskAttemptContextImpl(conf, TaskAttemptID.forName(conf.get(MRJobConfig.TASK_ATTEMPT_ID)));
        context.task = context.counters.task = this;
    }

    native void progressed();

    native int counter(Object owner, String group, String name);

    /** Counts a record of the split. If it gives true, the record must be passed to traceInput. */
    native boolean read();

    native void traceInput(Object key, Object value);

    native void endInput();

    native void wrote();

    /** Shows a record in the trace. The partition is negative outside a map's shuffle. */
    native void traceWrite(Object key, Object value, int partition, boolean isOutput);

    native void finishFiles();

    /** Says whether files that are made from now on count as the job's output, and gives what was said before. */
    native boolean opensOutput(boolean opens);

    void map(String splitClass, byte[] serialised, Shuffle shuffle) {
        Writable split = (Writable) ReflectionUtils.newInstance(conf.getClassByName(splitClass), conf);
        split.readFields(new WireInput(serialised));
        committing(() -> Api.of(conf, true).map(this, split, shuffle));
    }

    void combine(Groups groups, Shuffle output) {
        Api.of(conf, true).reduce(this, groups, output);
    }

    void reduce(Groups groups, Shuffle none) {
        committing(() -> Api.of(conf, false).reduce(this, groups, none));
    }

    private void committing(Runnable work) {
        committer = Api.ofOutput(conf).committer(context);
        committer.setupTask(context);
        try {
            work.run();
        } catch (Throwable failure) {
            try {
                if (output != null) output.close(context);
            } catch (Exception second) {
                // The first failure is the one to report.
            }
            committer.abortTask(context);
            throw failure;
        }
        finishFiles();
        if (committer.needsTaskCommit(context)) committer.commitTask(context);
    }

    /** Explains a failure, where its cause is a usual one. */
    void explain(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof ClassNotFoundException && conf.getJar() == null) Advice.give("jar-not-set", "", "");
        }
        if (failure instanceof ClassCastException && failure.getMessage() != null) {
            String[] names = failure.getMessage().replace("org.apache.hadoop.io.", "").split(" cannot be cast to ");
            if (
                names.length == 2 &&
                names[0].indexOf('.') < 0 &&
                names[1].indexOf('.') < 0 &&
                failure.getMessage().contains(".io.")
            ) Advice.give("map-input-type", names[0], names[1]);
        }
        boolean isParsing = failure instanceof NumberFormatException || failure instanceof java.text.ParseException;
        if (isParsing && reader instanceof LineRecordReader) {
            String line = "" + reader.getCurrentValue();
            if (new LongWritable(0).equals(reader.getCurrentKey()) && !line.matches(".*\\d.*")) Advice.give(
                "header-row",
                line,
                ""
            );
        }
    }

    Order order(int which) {
        return new Order(
            which == 0
                ? conf.getOutputKeyComparator()
                : which == 1
                  ? conf.getOutputValueGroupingComparator()
                  : conf.getCombinerKeyGroupingComparator()
        );
    }

    RecordWriter openOutput() {
        opensOutput(true);
        RecordWriter writer = Api.ofOutput(conf).writer(context);
        opensOutput(false);
        return (output = new Output(this, writer));
    }
}

/** Counts and traces what goes to the job's output. Rust does all of write for plain lines. */
final class Output extends RecordWriter {

    private Task task;
    private RecordWriter writer;
    /** Whether the writer has begun, and is TextOutputFormat's own on a plain file. */
    private boolean writesLines;

    Output(Task task, RecordWriter writer) {
        this.task = task;
        this.writer = writer;
    }

    public void close(TaskAttemptContext context) {
        writer.close(context);
    }

    public void write(Object key, Object value) {
        if (writesLines && !task.traced) {
            write(LineRecordWriter.plain(key), LineRecordWriter.plain(value));
            return;
        }
        writer.write(key, value);
        writesLines = writer.getClass() == LineRecordWriter.class && ((LineRecordWriter) writer).sink != null;
        task.wrote();
        if (task.traced) task.traceWrite(key, value, -1, true);
    }
}

/** A comparator, with room for the keys that the engine has it decode once and compare often. */
final class Order {

    RawComparator comparator;
    Object[] keys;
    WireInput left = new WireInput(),
        right = new WireInput();
    boolean makesKeys;

    Order(RawComparator comparator) {
        this.comparator = comparator;
        makesKeys = comparator instanceof WritableComparator && ((WritableComparator) comparator).left != null;
    }

    void decode(int slot) {
        if (keys[slot] == null) keys[slot] = ((WritableComparator) comparator).newKey();
        try {
            ((Writable) keys[slot]).readFields(left);
        } catch (IOException e) {
            throw new RuntimeException(e);
        }
    }

    int compareRaw() {
        return comparator.compare(left.data, 0, left.limit, right.data, 0, right.limit);
    }
}

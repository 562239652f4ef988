package org.apache.hadoop.mapreduce.lib.output;

import howdah.*;
import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;

public class MultipleOutputs<KEYOUT, VALUEOUT> {

    private static final String NAMES = "mapreduce.multipleoutputs",
        PREFIX = NAMES + ".namedOutput.",
        COUNTERS = NAMES + ".counters";

    private TaskAttemptContextImpl context;
    private HashMap<String, RecordWriter> writers = new HashMap<>();
    private boolean counts;

    public static void setCountersEnabled(Job job, boolean enabled) {
        job.conf.setBoolean(COUNTERS, enabled);
    }

    public static boolean getCountersEnabled(JobContext job) {
        return job.getConfiguration().getBoolean(COUNTERS, false);
    }

    public static void addNamedOutput(
        Job job,
        String name,
        Class<? extends OutputFormat> format,
        Class<?> key,
        Class<?> value
    ) {
        define(job.conf, PREFIX, name, format, key, value);
    }

    static void define(Configuration conf, String prefix, String name, Class<?> format, Class<?> key, Class<?> value) {
        checkName(name);
        if (conf.get(prefix + name + ".format") != null) throw new IllegalArgumentException(
            "Named output '" + name + "' already alreadyDefined"
        );
        conf.set(prefix + name + ".format", format.getName());
        conf.set(prefix + name + ".key", key.getName());
        conf.set(prefix + name + ".value", value.getName());
    }

    private static void checkName(String name) {
        checkToken(name);
        checkBase(name);
    }

    static void checkToken(String name) {
        if (name == null || name.isEmpty()) throw new IllegalArgumentException("Name cannot be NULL or emtpy");
        for (char letter : name.toCharArray()) {
            if (letter > 'z' || !Character.isLetterOrDigit(letter)) throw new IllegalArgumentException(
                "Name cannot be have a '" + letter + "' char"
            );
        }
    }

    private static void checkBase(String base) {
        if (base.equals(FileOutputFormat.PART)) throw new IllegalArgumentException("output name cannot be 'part'");
    }

    public MultipleOutputs(TaskInputOutputContext<?, ?, KEYOUT, VALUEOUT> context) {
        this.context = (TaskAttemptContextImpl) context;
        counts = getCountersEnabled(context);
    }

    public <K, V> void write(String name, K key, V value) throws IOException, InterruptedException {
        write(name, key, value, name);
    }

    public void write(KEYOUT key, VALUEOUT value, String base) throws IOException, InterruptedException {
        send(null, key, value, base);
    }

    public <K, V> void write(String name, K key, V value, String base) throws IOException, InterruptedException {
        if (!writers.containsKey(base)) checkName(name);
        if (context.conf.get(PREFIX + name + ".format") == null) throw new IllegalArgumentException(
            "Named output '" + name + "' not defined"
        );
        send(name, key, value, base);
    }

    private void send(String name, Object key, Object value, String base) {
        RecordWriter writer = writers.get(base);
        if (writer == null) writers.put(base, (writer = open(name, base)));
        if (counts) context.getCounter(MultipleOutputs.class.getName(), base).increment(1);
        writer.write(key, value);
        if (context.task.traced) context.task.traceWrite(
            key,
            value,
            -1,
            context.conf.getNumReduceTasks() == 0 || !context.attempt.isMap()
        );
    }

    private RecordWriter open(String name, String base) {
        checkBase(base);
        JobConf conf = new JobConf(context.conf);
        conf.set(FileOutputFormat.BASE_OUTPUT_NAME, base);
        if (name != null) {
            conf.set(MRJobConfig.OUTPUT_FORMAT_CLASS_ATTR, conf.get(PREFIX + name + ".format"));
            conf.set(MRJobConfig.OUTPUT_KEY_CLASS, conf.get(PREFIX + name + ".key"));
            conf.set(MRJobConfig.OUTPUT_VALUE_CLASS, conf.get(PREFIX + name + ".value"));
        }
        return new Api().writer(new TaskAttemptContextImpl().adopt(context, conf));
    }

    public void close() throws IOException, InterruptedException {
        for (RecordWriter writer : writers.values()) writer.close(context);
    }
}

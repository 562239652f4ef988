package howdah;

import java.util.*;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.*;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.RecordReader;
import org.apache.hadoop.mapred.Reducer;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.hadoop.util.ReflectionUtils;

final class OldApi extends Api {

    /** The local runner always asks for one map. The cluster does unless the job says otherwise. */
    List<?> splits(JobContext job) {
        JobConf conf = JobConf.of(job);
        int wanted =
            conf.values.get(MRJobConfig.NUM_MAPS) == null || conf.get(MRConfig.FRAMEWORK_NAME, "local").equals("local")
                ? 1
                : conf.getNumMapTasks();
        return Arrays.asList(conf.getInputFormat().getSplits(conf, wanted));
    }

    void checkOutput(JobContext job) {
        JobConf.of(job).getOutputFormat().checkOutputSpecs(null, JobConf.of(job));
    }

    OutputCommitter committer(TaskAttemptContext context) {
        JobConf conf = JobConf.of(context);
        OutputCommitter committer = conf.getOutputCommitter();
        var output = FileOutputFormat.getOutputPath(conf);
        // Under any other committer, tasks write straight into the output folder.
        if (output != null && !(committer instanceof FileOutputCommitter)) conf.set(
            MRJobConfig.TASK_OUTPUT_DIR,
            output.toString()
        );
        return committer;
    }

    RecordWriter writer(TaskAttemptContext context) {
        JobConf conf = JobConf.of(context);
        Reporter reporter = new OldContext((TaskAttemptContextImpl) context, null);
        String name = "part-" + ID.padded(context.getTaskAttemptID().getTaskID().getId(), 5);
        var writer = conf
            .getOutputFormat()
            .getRecordWriter(org.apache.hadoop.fs.FileSystem.get(conf), conf, name, reporter);
        return new RecordWriter() {
            public void write(Object key, Object value) {
                writer.write(key, value);
            }

            public void close(TaskAttemptContext unused) {
                writer.close(reporter);
            }
        };
    }

    void map(Task task, Writable split, Shuffle shuffle) {
        JobConf conf = task.conf;
        if (split instanceof FileSplit) JobConf.describeInput(conf, (FileSplit) split);
        OldContext context = new OldContext(task.context, (InputSplit) split);
        context.reader = conf.getInputFormat().getRecordReader(context.split, conf, context);
        context.output =
            shuffle == null
                ? task.openOutput()
                : shuffle.open(task, conf.getNumReduceTasks() > 1 ? conf.make(JobConf.PARTITIONER, null) : null);
        ((MapRunnable) conf.make(JobConf.RUNNER, MapRunner.class)).run(context, context, context);
        context.close();
        context.output.close(task.context);
    }

    void reduce(Task task, Groups groups, Shuffle combined) {
        Class<? extends Reducer> type = combined != null ? task.conf.getCombinerClass() : task.conf.getReducerClass();
        Reducer reducer = ReflectionUtils.newInstance(type, task.conf);
        groups.open(task, reducer, true);
        OldContext context = new OldContext(task.context, null);
        context.output = combined != null ? combined.open(task, null) : task.openOutput();
        try {
            while (groups.nextKey()) reducer.reduce(groups.key, groups, context, context);
        } finally {
            reducer.close();
        }
        context.output.close(task.context);
    }
}

/** The three objects that the old API hands to a job's code. */
final class OldContext implements Reporter, OutputCollector, RecordReader {

    private TaskAttemptContextImpl context;
    InputSplit split;
    RecordReader reader;
    RecordWriter output;

    OldContext(TaskAttemptContextImpl context, InputSplit split) {
        this.context = context;
        this.split = split;
    }

    static Reporter idle() {
        return new OldContext(new TaskAttemptContextImpl(new JobConf(false), new TaskAttemptID()), null);
    }

    public void collect(Object key, Object value) {
        output.write(key, value);
    }

    public void progress() {
        context.progress();
    }

    public void setStatus(String status) {
        context.setStatus(status);
    }

    public org.apache.hadoop.mapred.Counters.Counter getCounter(Enum<?> name) {
        return (org.apache.hadoop.mapred.Counters.Counter) context.getCounter(name);
    }

    public org.apache.hadoop.mapred.Counters.Counter getCounter(String group, String name) {
        return (org.apache.hadoop.mapred.Counters.Counter) context.getCounter(group, name);
    }

    public void incrCounter(Enum<?> name, long amount) {
        getCounter(name).increment(amount);
    }

    public void incrCounter(String group, String name, long amount) {
        getCounter(group, name).increment(amount);
    }

    public float getProgress() {
        return reader == null ? 0 : reader.getProgress();
    }

    public Object createKey() {
        return reader.createKey();
    }

    public Object createValue() {
        return reader.createValue();
    }

    public long getPos() {
        return reader.getPos();
    }

    public void close() {
        reader.close();
    }

    public InputSplit getInputSplit() {
        if (split == null) throw new UnsupportedOperationException("Input only available on map");
        return split;
    }

    public boolean next(Object key, Object value) {
        boolean found = reader.next(key, value);
        if (!found) context.task.endInput();
        else if (context.task.read()) context.task.traceInput(key, value);
        return found;
    }
}

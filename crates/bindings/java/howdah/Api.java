package howdah;

import java.util.List;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.hadoop.util.ReflectionUtils;

/** How a job's classes are made and run: here those of the mapreduce package, and in OldApi those of mapred. */
class Api {

    static final String NEW_MAPPER = "mapred.mapper.new-api",
        NEW_REDUCER = "mapred.reducer.new-api";

    static Api of(JobConf conf, boolean inMap) {
        return conf.getBoolean(inMap ? NEW_MAPPER : NEW_REDUCER, false) ? new Api() : new OldApi();
    }

    static Api ofOutput(JobConf conf) {
        return of(conf, conf.getNumReduceTasks() == 0);
    }

    private InputFormat input(JobContext job) {
        return ReflectionUtils.newInstance(job.getInputFormatClass(), job.getConfiguration());
    }

    private OutputFormat output(JobContext job) {
        return ReflectionUtils.newInstance(job.getOutputFormatClass(), job.getConfiguration());
    }

    List<?> splits(JobContext job) {
        return input(job).getSplits(job);
    }

    void checkOutput(JobContext job) {
        output(job).checkOutputSpecs(job);
    }

    OutputCommitter committer(TaskAttemptContext context) {
        return output(context).getOutputCommitter(context);
    }

    RecordWriter writer(TaskAttemptContext context) {
        return output(context).getRecordWriter(context);
    }

    void map(Task task, Writable split, Shuffle shuffle) {
        Mapper mapper = ReflectionUtils.newInstance(task.context.getMapperClass(), task.conf);
        Mapper.Context context = mapper.new Context();
        context.adopt(task.context, task.conf);
        context.split = (InputSplit) split;
        context.reader = task.reader = input(context).createRecordReader(context.split, context);
        if (shuffle != null) shuffle.open(
            task,
            task.conf.getNumReduceTasks() > 1 ? task.conf.make(MRJobConfig.PARTITIONER_CLASS_ATTR, null) : null
        );
        context.output = shuffle != null ? shuffle : task.openOutput();
        task.reader.initialize(context.split, context);
        context.input = new Input(task, mapper, context);
        mapper.run(context);
        task.reader.close();
        context.output.close(context);
    }

    /** Runs the combiner if there is a shuffle to write to, and else the reducer. */
    void reduce(Task task, Groups groups, Shuffle combined) {
        Class<? extends Reducer> type =
            combined != null ? task.context.getCombinerClass() : task.context.getReducerClass();
        Reducer reducer = ReflectionUtils.newInstance(type, task.conf);
        groups.open(task, reducer, false);
        RecordWriter output = combined != null ? combined.open(task, null) : task.openOutput();
        reduceWith(reducer, task.context, task.conf, groups, output);
        output.close(task.context);
    }

    static void reduceWith(
        Reducer reducer,
        TaskAttemptContextImpl task,
        JobConf conf,
        Groups groups,
        RecordWriter output
    ) {
        Reducer.Context context = reducer.new Context();
        context.adopt(task, conf);
        context.groups = groups;
        context.output = output;
        reducer.run(context);
    }
}

abstract class InputOutputContext<KEYIN, VALUEIN, KEYOUT, VALUEOUT>
    extends TaskAttemptContextImpl
    implements TaskInputOutputContext<KEYIN, VALUEIN, KEYOUT, VALUEOUT>
{

    RecordWriter<KEYOUT, VALUEOUT> output;

    public void write(KEYOUT key, VALUEOUT value) throws java.io.IOException, InterruptedException {
        output.write(key, value);
    }

    public OutputCommitter getOutputCommitter() {
        return task.committer;
    }
}

class MapTaskContext<KEYIN, VALUEIN, KEYOUT, VALUEOUT>
    extends InputOutputContext<KEYIN, VALUEIN, KEYOUT, VALUEOUT>
    implements MapContext<KEYIN, VALUEIN, KEYOUT, VALUEOUT>
{

    InputSplit split;
    RecordReader<KEYIN, VALUEIN> reader;
    Input input;

    public InputSplit getInputSplit() {
        return split;
    }

    public KEYIN getCurrentKey() throws java.io.IOException, InterruptedException {
        return reader.getCurrentKey();
    }

    public VALUEIN getCurrentValue() throws java.io.IOException, InterruptedException {
        return reader.getCurrentValue();
    }

    public boolean nextKeyValue() throws java.io.IOException, InterruptedException {
        return input.next();
    }
}

class ReduceTaskContext<KEYIN, VALUEIN, KEYOUT, VALUEOUT>
    extends InputOutputContext<KEYIN, VALUEIN, KEYOUT, VALUEOUT>
    implements ReduceContext<KEYIN, VALUEIN, KEYOUT, VALUEOUT>
{

    Groups groups;

    public boolean nextKey() throws java.io.IOException, InterruptedException {
        return groups.nextKey();
    }

    public boolean nextKeyValue() throws java.io.IOException, InterruptedException {
        return groups.advance();
    }

    public KEYIN getCurrentKey() throws java.io.IOException, InterruptedException {
        return (KEYIN) groups.key;
    }

    public VALUEIN getCurrentValue() throws java.io.IOException, InterruptedException {
        return (VALUEIN) groups.value;
    }

    public Iterable<VALUEIN> getValues() throws java.io.IOException, InterruptedException {
        return groups;
    }
}

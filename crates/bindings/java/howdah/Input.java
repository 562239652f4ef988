package howdah;

import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.LineRecordReader;

/** Counts and traces what a mapper reads. Rust does all of next for plain lines. */
final class Input {

    private Task task;
    /** Those of TextInputFormat's own reader, once it has begun. */
    private Lines lines;
    private Mapper mapper;
    private MapTaskContext context;

    Input(Task task, Mapper mapper, MapTaskContext context) {
        this.task = task;
        this.mapper = mapper;
        this.context = context;
    }

    boolean next() {
        RecordReader reader = (context.reader = task.reader);
        if (reader.nextKeyValue()) {
            if (reader.getClass() == LineRecordReader.class) lines = ((LineRecordReader) reader).lines;
            if (task.read()) {
                Fetched record = new Fetched(reader);
                if (lines == null) context.reader = record;
                task.traceInput(record.key, record.value);
            }
            return true;
        }
        if (reader instanceof LineRecordReader) {
            Lines read = ((LineRecordReader) reader).lines;
            Advice.checkKept(mapper, read.offset, read.line);
        }
        task.endInput();
        return false;
    }
}

/** The one record that the trace has asked for. The mapper gets the same answers, since getters may do work. */
final class Fetched extends RecordReader {

    private RecordReader reader;
    Object key, value;
    private boolean gaveKey, gaveValue;

    Fetched(RecordReader reader) {
        this.reader = reader;
        key = reader.getCurrentKey();
        value = reader.getCurrentValue();
    }

    public Object getCurrentKey() {
        if (gaveKey) return reader.getCurrentKey();
        gaveKey = true;
        return key;
    }

    public Object getCurrentValue() {
        if (gaveValue) return reader.getCurrentValue();
        gaveValue = true;
        return value;
    }

    public void initialize(InputSplit split, TaskAttemptContext context) {}

    public boolean nextKeyValue() {
        return false;
    }

    public float getProgress() {
        return 1;
    }

    public void close() {}
}

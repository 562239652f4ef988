import java.io.*;
import java.util.*;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.*;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Code that reads is called as often as Hadoop calls it, and on the same objects. */
public class ReadingEffects {

    /** Forgets to empty its list, so what the comparator sees depends on what it has seen. */
    public static class Basket implements WritableComparable<Basket> {

        static int reads;
        final List<String> fruits = new ArrayList<>();

        public void write(DataOutput out) throws IOException {
            out.writeInt(fruits.size());
            for (String fruit : fruits) out.writeUTF(fruit);
        }

        public void readFields(DataInput in) throws IOException {
            reads++;
            for (int left = in.readInt(); left > 0; left--) fruits.add(in.readUTF());
        }

        public int compareTo(Basket other) {
            return toString().compareTo(other.toString());
        }

        public String toString() {
            return fruits.toString();
        }
    }

    public static class Numbered extends TextInputFormat {

        public RecordReader<LongWritable, Text> createRecordReader(InputSplit split, TaskAttemptContext context) {
            return new LineRecordReader() {
                private long asked;

                public LongWritable getCurrentKey() {
                    return new LongWritable(++asked);
                }

                public Text getCurrentValue() {
                    Text line = super.getCurrentValue();
                    line.set(line + " bag");
                    return line;
                }
            };
        }
    }

    public static class Baskets extends Mapper<LongWritable, Text, Basket, Text> {

        protected void map(LongWritable number, Text line, Context context) throws IOException, InterruptedException {
            Basket basket = new Basket();
            basket.fruits.addAll(Arrays.asList(line.toString().split(" ")));
            context.write(basket, new Text(number + ", then " + context.getCurrentKey()));
        }
    }

    public static class Counting extends Reducer<Basket, Text, Basket, Text> {

        protected void setup(Context context) {
            Basket.reads = 0;
        }

        protected void reduce(Basket basket, Iterable<Text> notes, Context context)
            throws IOException, InterruptedException {
            for (Text note : notes) context.write(basket, new Text(note + ", after reads: " + Basket.reads));
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance();
        job.setJarByClass(ReadingEffects.class);
        job.setInputFormatClass(Numbered.class);
        job.setMapperClass(Baskets.class);
        job.setReducerClass(Counting.class);
        job.setOutputKeyClass(Basket.class);
        job.setOutputValueClass(Text.class);
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        System.exit(job.waitForCompletion(true) ? 0 : 1);
    }
}

import java.io.*;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** The grouping comparator is asked about a record and the next just before the reducer gets it. */
public class GroupingInStep {

    static String asked = "nothing";

    public static class ByInitial extends WritableComparator {

        public ByInitial() {
            super(Text.class, true);
        }

        public int compare(WritableComparable a, WritableComparable b) {
            asked = a + " and " + b;
            return a.toString().charAt(0) - b.toString().charAt(0);
        }
    }

    public static class Words extends Mapper<LongWritable, Text, Text, Text> {

        protected void map(LongWritable offset, Text word, Context context) throws IOException, InterruptedException {
            context.write(word, word);
        }
    }

    public static class Witness extends Reducer<Text, Text, Text, Text> {

        protected void reduce(Text key, Iterable<Text> words, Context context)
            throws IOException, InterruptedException {
            context.write(new Text("group"), new Text(asked));
            for (Text word : words) context.write(word, new Text(asked));
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance();
        job.setJarByClass(GroupingInStep.class);
        job.setMapperClass(Words.class);
        job.setGroupingComparatorClass(ByInitial.class);
        job.setReducerClass(Witness.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(Text.class);
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        System.exit(job.waitForCompletion(true) ? 0 : 1);
    }
}

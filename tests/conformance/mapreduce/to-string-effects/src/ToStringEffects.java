import java.io.*;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.*;

/** Hadoop calls toString once for what it prints, and never for what it shuffles. */
public class ToStringEffects {

    public static class Amount extends IntWritable {

        public String toString() {
            return "amount " + this;
        }
    }

    public static class Row {

        static int printed;
        final StringBuilder text = new StringBuilder();

        public String toString() {
            return ++printed + ": " + text.append('.');
        }
    }

    public static class Sales extends Mapper<LongWritable, Text, Text, Amount> {

        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            String[] fields = line.toString().split(" ");
            Amount amount = new Amount();
            amount.set(Integer.parseInt(fields[1]));
            context.write(new Text(fields[0]), amount);
        }
    }

    public static class Totals extends Reducer<Text, Amount, Text, Row> {

        private final Row row = new Row();
        private MultipleOutputs<Text, Row> copies;

        protected void setup(Context context) {
            copies = new MultipleOutputs<>(context);
        }

        protected void reduce(Text fruit, Iterable<Amount> amounts, Context context)
            throws IOException, InterruptedException {
            int total = 0;
            for (Amount amount : amounts) total += amount.get();
            row.text.append(total);
            context.write(fruit, row);
            copies.write(fruit, row, "copy");
        }

        protected void cleanup(Context context) throws IOException, InterruptedException {
            copies.close();
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance();
        job.setJarByClass(ToStringEffects.class);
        job.setMapperClass(Sales.class);
        job.setReducerClass(Totals.class);
        job.setMapOutputValueClass(Amount.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(Row.class);
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        System.exit(job.waitForCompletion(true) ? 0 : 1);
    }
}

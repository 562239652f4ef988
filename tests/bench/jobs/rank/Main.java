import java.io.IOException;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;

/** Main IN OUT */
public class Main {

    public static class ByTime extends Mapper<LongWritable, Text, LongWritable, Text> {

        @Override
        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            String[] fields = line.toString().split(",");
            context.write(new LongWritable(Long.parseLong(fields[3])), new Text(fields[1]));
        }
    }

    public static class LatestFirst extends LongWritable.Comparator {

        @Override
        public int compare(byte[] one, int oneStart, int oneLength, byte[] other, int otherStart, int otherLength) {
            return -super.compare(one, oneStart, oneLength, other, otherStart, otherLength);
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Launch.job(args[0] + "/ratings.csv", args[1]);
        job.setMapperClass(ByTime.class);
        job.setSortComparatorClass(LatestFirst.class);
        job.setOutputKeyClass(LongWritable.class);
        job.setOutputValueClass(Text.class);
        Launch.run(job);
    }
}

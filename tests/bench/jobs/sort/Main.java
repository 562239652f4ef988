import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.Job;

/** Main IN OUT [by-day|liked-last] */
public class Main {

    public static class ByDay extends WritableComparator {

        public ByDay() {
            super(Rating.class, true);
        }

        @Override
        public int compare(WritableComparable one, WritableComparable other) {
            int order = Long.compare(((Rating) one).time / 86400, ((Rating) other).time / 86400);
            return order != 0 ? order : one.compareTo(other);
        }
    }

    /** This tests a field against a constant, so Howdah has to call it for every pair. */
    public static class LikedLast extends WritableComparator {

        public LikedLast() {
            super(Rating.class, true);
        }

        @Override
        public int compare(WritableComparable one, WritableComparable other) {
            int order = Boolean.compare(((Rating) one).stars >= 4, ((Rating) other).stars >= 4);
            return order != 0 ? order : one.compareTo(other);
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Launch.job(args[0] + "/ratings.csv", args[1]);
        job.setMapperClass(Read.class);
        job.setReducerClass(Print.class);
        job.setOutputKeyClass(Rating.class);
        job.setOutputValueClass(NullWritable.class);
        if (args.length > 2) job.setSortComparatorClass(args[2].equals("by-day") ? ByDay.class : LikedLast.class);
        Launch.run(job);
    }
}

import java.io.*;
import java.util.Random;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Sorts built-in keys by comparators of raw bytes, and prints a digest of the groups and their order. */
public class RawOrders {
    static final String[] NAMES = { "", "a", "ab", "abcdefg", "abcdefgh", "abcdefghijklmnopq", "b", "\u00e9", "\uff21", "\ud83d\ude00" };
    static final double[] ODD_SCORES = { Double.NaN, -0.0, 0.0, Double.NEGATIVE_INFINITY };

    public static class Negated extends IntWritable.Comparator {
        public int compare(byte[] a, int aAt, int aSize, byte[] b, int bAt, int bSize) {
            return -super.compare(a, aAt, aSize, b, bAt, bSize);
        }
    }

    public static class Swapped extends Text.Comparator {
        public int compare(byte[] a, int aAt, int aSize, byte[] b, int bAt, int bSize) {
            return super.compare(b, bAt, bSize, a, aAt, aSize);
        }
    }

    public static class Multiplied extends DoubleWritable.Comparator {
        public int compare(byte[] a, int aAt, int aSize, byte[] b, int bAt, int bSize) {
            return -1 * super.compare(a, aAt, aSize, b, bAt, bSize);
        }
    }

    public static class TwiceReversed extends LongWritable.DecreasingComparator {
        public int compare(byte[] a, int aAt, int aSize, byte[] b, int bAt, int bSize) {
            return -super.compare(a, aAt, aSize, b, bAt, bSize);
        }
    }

    public static class Delegating implements RawComparator<Text> {
        private final Text.Comparator texts = new Text.Comparator();

        public int compare(byte[] a, int aAt, int aSize, byte[] b, int bAt, int bSize) {
            return texts.compare(a, aAt, aSize, b, bAt, bSize) < 0 ? 1 : -1;
        }

        public int compare(Text a, Text b) {
            throw new UnsupportedOperationException();
        }
    }

    public static class Subtracting extends IntWritable.Comparator {
        public int compare(byte[] a, int aAt, int aSize, byte[] b, int bAt, int bSize) {
            return readInt(b, bAt) - readInt(a, aAt);
        }
    }

    public static class Dividing extends LongWritable.Comparator {
        public int compare(byte[] a, int aAt, int aSize, byte[] b, int bAt, int bSize) {
            return Long.compare(readLong(a, aAt) / 1000, readLong(b, bAt) / 1000);
        }
    }

    public static class Floats extends FloatWritable.Comparator {
        public int compare(byte[] a, int aAt, int aSize, byte[] b, int bAt, int bSize) {
            float one = readFloat(a, aAt), other = readFloat(b, bAt);
            return one > other ? -1 : one == other ? 0 : 1;
        }
    }

    public static class ByLength extends Text.Comparator {
        public int compare(byte[] a, int aAt, int aSize, byte[] b, int bAt, int bSize) {
            return aSize != bSize ? aSize - bSize : super.compare(a, aAt, aSize, b, bAt, bSize);
        }
    }

    public static class OneLength extends Text.Comparator {
        public int compare(byte[] a, int aAt, int aSize, byte[] b, int bAt, int bSize) {
            return aSize > bSize ? super.compare(a, aAt, bSize, b, bAt, bSize) : super.compare(a, aAt, aSize, b, bAt, aSize);
        }
    }

    public static class ByOneLetter extends Text.Comparator {
        public int compare(byte[] a, int aAt, int aSize, byte[] b, int bAt, int bSize) {
            int order = super.compare(a, aAt, aSize, b, bAt, bSize);
            return order == 1 || order == -1 ? 0 : order;
        }
    }

    /** Of a long, this reads only the high half. */
    public static class HighHalf extends IntWritable.Comparator {}

    public static class LowHalf extends LongWritable.Comparator {
        public int compare(byte[] a, int aAt, int aSize, byte[] b, int bAt, int bSize) {
            return Integer.compare(readInt(a, aAt + 4), readInt(b, bAt + 4));
        }
    }

    public static class Keys extends Mapper<LongWritable, Text, Writable, IntWritable> {
        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            Class<?> type = context.getMapOutputKeyClass();
            Random random = new Random(7);
            for (int number = 0; number < 400; number++) {
                boolean isOdd = line.getLength() > 0 && number % 3 == 0;
                int small = random.nextInt(40);
                double score = isOdd ? ODD_SCORES[small % 4] : small / 2.0 - 5;
                Writable key = type == IntWritable.class ? new IntWritable(isOdd ? (small % 5 - 2) * 1_000_000_000 : small)
                    : type == LongWritable.class ? new LongWritable(isOdd ? small - 20L << 31 : small * 300)
                    : type == FloatWritable.class ? new FloatWritable((float) score)
                    : type == DoubleWritable.class ? new DoubleWritable(score)
                    : new Text(NAMES[small % NAMES.length] + (isOdd ? "\0" : ""));
                context.write(key, new IntWritable(number));
            }
        }
    }

    public static class Digest extends Reducer<Writable, IntWritable, IntWritable, IntWritable> {
        int groups, digest;

        protected void reduce(Writable key, Iterable<IntWritable> numbers, Context context) {
            groups++;
            for (IntWritable number : numbers) digest = digest * 31 + number.get() + groups;
        }

        protected void cleanup(Context context) throws IOException, InterruptedException {
            context.write(new IntWritable(groups), new IntWritable(digest));
        }
    }

    static void sort(Class<?> key, Class<? extends RawComparator> order, String input) throws Exception {
        Configuration conf = new Configuration();
        conf.setInt("mapreduce.client.completion.pollinterval", 20);
        Job job = Job.getInstance(conf);
        job.setJarByClass(RawOrders.class);
        job.setMapperClass(Keys.class);
        job.setReducerClass(Digest.class);
        job.setMapOutputKeyClass(key);
        job.setMapOutputValueClass(IntWritable.class);
        job.setSortComparatorClass(order);
        Path output = new Path("sorted");
        FileInputFormat.addInputPath(job, new Path(input));
        FileOutputFormat.setOutputPath(job, output);
        System.out.print(order.getSimpleName() + " " + input + " " + job.waitForCompletion(false) + " ");
        org.apache.hadoop.fs.FileSystem fs = output.getFileSystem(conf);
        IOUtils.copyBytes(fs.open(new Path(output, "part-r-00000")), System.out, 64, false);
        fs.delete(output, true);
    }

    public static void main(String[] args) throws Exception {
        for (String input : new String[] { "ordinary", "odd" }) {
            try (OutputStream out = org.apache.hadoop.fs.FileSystem.get(new Configuration()).create(new Path(input))) {
                out.write((input.equals("odd") ? "odd\n" : "\n").getBytes());
            }
            sort(IntWritable.class, Negated.class, input);
            sort(Text.class, Swapped.class, input);
            sort(DoubleWritable.class, Multiplied.class, input);
            sort(LongWritable.class, TwiceReversed.class, input);
            sort(Text.class, Delegating.class, input);
            sort(IntWritable.class, Subtracting.class, input);
            sort(LongWritable.class, Dividing.class, input);
            sort(FloatWritable.class, Floats.class, input);
        }
        sort(Text.class, ByLength.class, "ordinary");
        sort(Text.class, OneLength.class, "ordinary");
        sort(Text.class, ByOneLetter.class, "ordinary");
        sort(LongWritable.class, HighHalf.class, "odd");
        sort(LongWritable.class, LowHalf.class, "odd");
    }
}

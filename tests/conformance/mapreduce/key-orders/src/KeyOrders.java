import java.io.*;
import java.util.Random;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Sorts the same records by keys that compare in many ways, and prints a digest of the groups and their order. */
public class KeyOrders {

    static final String[] NAMES = { "", "a", "ab", "abcdefg", "abcdefgh", "abcdefghijklmnopq", "b", "\u00e9", "\u4e2d", "\uff21" };
    static final String[] ODD_NAMES = { "a\0", "\ud83d\ude00", "\uff21", "a" };
    static final double[] ODD_SCORES = { Double.NaN, -0.0, 0.0, Double.NEGATIVE_INFINITY };

    public abstract static class Row implements WritableComparable<Row> {

        int count;
        long time;
        double score;
        Float share;
        short level;
        boolean flag;
        String name;
        Text text = new Text();
        IntWritable boxed;

        void fill(Random random, boolean isOdd) {
            count = isOdd ? (random.nextInt(5) - 2) * 1_000_000_000 : random.nextInt(4) * 300;
            time = isOdd ? (long) (random.nextInt(5) - 2) << 31 : random.nextInt(5) * 400_000_000L;
            score = isOdd ? ODD_SCORES[random.nextInt(4)] : random.nextInt(7) / 2.0 - 1;
            share = (float) score * (random.nextInt(2) + 1);
            level = (short) ((random.nextInt(5) - 2) * 200);
            flag = random.nextBoolean();
            name = isOdd ? ODD_NAMES[random.nextInt(4)] : NAMES[random.nextInt(NAMES.length)];
            text.set(isOdd ? ODD_NAMES[random.nextInt(4)] : NAMES[random.nextInt(NAMES.length)]);
            boxed = new IntWritable(random.nextInt(9) - 4);
        }

        public void write(DataOutput out) throws IOException {
            out.writeUTF(name);
            out.writeInt(count);
            out.writeBoolean(flag);
            text.write(out);
            out.writeLong(time);
            out.writeDouble(score);
            out.writeFloat(share);
            out.writeShort(level);
            boxed.write(out);
        }

        public void readFields(DataInput in) throws IOException {
            name = in.readUTF();
            count = in.readInt();
            flag = in.readBoolean();
            text.readFields(in);
            time = in.readLong();
            score = in.readDouble();
            share = in.readFloat();
            level = in.readShort();
            boxed = new IntWritable();
            boxed.readFields(in);
        }

        public int hashCode() {
            return boxed.get();
        }

        int getCount() {
            return count;
        }
    }

    public static class Chained extends Row {
        public int compareTo(Row other) {
            if (score != other.score) return Double.compare(other.score, score);
            if (time != other.time) return Long.compare(time, other.time);
            return count != other.count ? count - other.getCount() : -boxed.compareTo(other.boxed);
        }
    }

    public static class NeverEqual extends Row {
        public int compareTo(Row other) {
            return time > other.time ? -1 : 1;
        }
    }

    public static class TiesComeFirst extends Row {
        public int compareTo(Row other) {
            return level <= other.level ? -1 : 1;
        }
    }

    public static class Narrowed extends Row {
        public int compareTo(Row other) {
            int order = (int) (other.time - time);
            return order == 0 ? share.compareTo(other.share) : order;
        }
    }

    public static class Texts extends Row {
        public int compareTo(Row other) {
            if (this == other) return 0;
            return name.equals(other.name) ? other.text.compareTo(text) : name.compareTo(other.name);
        }
    }

    public static class Decoded extends Row {
        public int compareTo(Row other) {
            int byText = text.toString().compareTo(other.text.toString()), byName = other.name.compareTo(name);
            return byText < 0 || byText > 0 ? byText : byName;
        }
    }

    public static class Summed extends Row {
        int total() {
            return count + level + 400;
        }

        public int compareTo(Row other) {
            int order = ((Summed) other).total() - total();
            return order != 0 ? order : name.compareTo(other.name);
        }
    }

    public static class Averaged extends Row {
        public int compareTo(Row other) {
            int order = Double.compare((score + count) / 3, (other.score + other.count) / 3);
            return order != 0 ? order : Float.compare(other.share * other.level + 0.5f, share * level + 0.5f);
        }
    }

    public static class Dividing extends Row {
        public int compareTo(Row other) {
            int order = Long.compare(time / 800_000_000L, other.time / 800_000_000L);
            return order != 0 ? order : Integer.compare((byte) (level / (count + 1)), (byte) (other.level / (other.count + 1)));
        }
    }

    /** It is not run, since it fails. */
    public static class ByZero extends Row {
        public int compareTo(Row other) {
            return Integer.compare(level / count, other.level / other.count);
        }
    }

    public static class Mixed extends Row {
        public int compareTo(Row other) {
            return Long.compare(count * other.time, other.count * time);
        }
    }

    public static class NaNLast extends Row {
        public int compareTo(Row other) {
            int order = Boolean.compare(score != score, other.score != other.score);
            return order != 0 ? order : Long.compare(time, other.time);
        }
    }

    public static class Truncated extends Row {
        public int compareTo(Row other) {
            return (int) (score - other.score);
        }
    }

    public static class BoxIdentity extends Row {
        public int compareTo(Row other) {
            Integer mine = count, theirs = other.count;
            return mine == theirs ? level - other.level : mine.compareTo(theirs);
        }
    }

    public static class ExactlyOne extends Row {
        public int compareTo(Row other) {
            return name.compareTo(other.name) == 1 ? 1 : -1;
        }
    }

    public static class Dominating extends Row {
        public int compareTo(Row other) {
            return count < other.count && time < other.time ? -1 : count > other.count ? 1 : 0;
        }
    }

    public static class Crossed extends Row {
        public int compareTo(Row other) {
            return Integer.compare(count, other.level);
        }
    }

    public static class Flagged extends Row {
        public int compareTo(Row other) {
            return flag ? count - other.count : other.count - count;
        }
    }

    public static class ByScore extends WritableComparator {
        public ByScore() {
            super(Chained.class, true);
        }

        public int compare(WritableComparable left, WritableComparable right) {
            return Double.valueOf(((Row) right).score).compareTo(((Row) left).score);
        }
    }

    public static class Rows extends Mapper<LongWritable, Text, Row, IntWritable> {
        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            Row row = (Row) org.apache.hadoop.util.ReflectionUtils.newInstance(context.getMapOutputKeyClass(), null);
            Random random = new Random(7);
            for (int number = 0; number < 400; number++) {
                row.fill(random, line.getLength() > 0 && number % 3 == 0);
                context.write(row, new IntWritable(number));
            }
        }
    }

    public static class Digest extends Reducer<Row, IntWritable, IntWritable, IntWritable> {
        int groups, digest;

        protected void reduce(Row row, Iterable<IntWritable> numbers, Context context) {
            groups++;
            for (IntWritable number : numbers) digest = digest * 31 + number.get() + groups;
        }

        protected void cleanup(Context context) throws IOException, InterruptedException {
            context.write(new IntWritable(groups), new IntWritable(digest));
        }
    }

    static void sort(Class<? extends Row> key, String input, Class<? extends RawComparator> grouping) throws Exception {
        Configuration conf = new Configuration();
        conf.setInt("mapreduce.client.completion.pollinterval", 20);
        Job job = Job.getInstance(conf);
        job.setJarByClass(KeyOrders.class);
        job.setMapperClass(Rows.class);
        job.setReducerClass(Digest.class);
        job.setMapOutputKeyClass(key);
        job.setMapOutputValueClass(IntWritable.class);
        if (grouping != null) job.setGroupingComparatorClass(grouping);
        job.setNumReduceTasks(2);
        Path output = new Path("sorted");
        FileInputFormat.addInputPath(job, new Path(input));
        FileOutputFormat.setOutputPath(job, output);
        System.out.println(key.getSimpleName() + " " + input + " " + job.waitForCompletion(false));
        org.apache.hadoop.fs.FileSystem fs = output.getFileSystem(conf);
        for (int part = 0; part < 2; part++) IOUtils.copyBytes(fs.open(new Path(output, "part-r-0000" + part)), System.out, 64, false);
        fs.delete(output, true);
    }

    public static void main(String[] args) throws Exception {
        for (String input : new String[] { "ordinary", "odd" }) {
            try (OutputStream out = org.apache.hadoop.fs.FileSystem.get(new Configuration()).create(new Path(input))) {
                out.write((input.equals("odd") ? "odd\n" : "\n").getBytes());
            }
            for (Row key : new Row[] { new Chained(), new NeverEqual(), new TiesComeFirst(), new Narrowed(), new Texts(), new Decoded() }) {
                sort(key.getClass(), input, null);
            }
            sort(Chained.class, input, ByScore.class);
            for (Row key : new Row[] { new Summed(), new Averaged(), new Dividing() }) sort(key.getClass(), input, null);
        }
        for (Row key : new Row[] { new Mixed(), new Truncated(), new BoxIdentity(), new ExactlyOne(), new Dominating(), new Crossed(), new Flagged() }) {
            sort(key.getClass(), "ordinary", null);
        }
        sort(NaNLast.class, "odd", null);
    }
}

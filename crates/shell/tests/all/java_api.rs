//! The parts of Hadoop's API and of the Java tools that the local runner's recordings cannot show.

use howdah_trace::event::AdminAdvice;

use crate::support::{Lab, conformance};

const IMPORTS: &str =
    "import java.io.*; import java.net.*; import org.apache.hadoop.conf.*; import org.apache.hadoop.fs.*;
    import org.apache.hadoop.fs.FileSystem; import org.apache.hadoop.io.*; import org.apache.hadoop.mapreduce.*;
    import org.apache.hadoop.mapreduce.lib.input.*; import org.apache.hadoop.mapreduce.lib.output.*;";

/// With `main.jar`, whose class `Main` has these members and does this.
fn program(members: &str, body: &str) -> Lab {
    let mut lab = Lab::new();
    let main = format!(
        "public static void main(String[] args) throws Exception {{ Configuration conf = new Configuration(); {body} }}"
    );
    lab.session.disk().write("/root/Main.java", format!("{IMPORTS} public class Main {{ {members} {main} }}")).unwrap();
    lab.ok("javac Main.java && jar cfe main.jar Main *.class");
    lab
}

#[test]
fn a_key_misspelt_in_code_is_accepted_and_mentioned() {
    let body = r#"conf.set(args[0], "hdfs://localhost:9000");
        System.out.print(conf.get(args[0]) + " " + FileSystem.get(conf).getUri().getScheme());"#;
    let mut lab = program("", body);
    for (typed, meant, scheme) in [
        ("fs.defaultFs", Some("fs.defaultFS"), "file"),
        ("fs.defalutFS", Some("fs.defaultFS"), "file"),
        ("fs.default.FS", Some("fs.defaultFS"), "file"),
        ("mapreduce.framwork.name", Some("mapreduce.framework.name"), "file"),
        ("fs.defaultFS", None, "hdfs"),
        ("fs.default.name", None, "hdfs"),
        ("my.own.address", None, "file"),
    ] {
        let outcome = lab.run(&format!("java Main {typed}"));
        let advice = meant.map(|meant| AdminAdvice::SettingMisspelt { key: typed.to_owned(), meant: meant.to_owned() });
        assert_eq!(outcome.admin_advice(), Vec::from_iter(advice));
        assert_eq!(outcome.stdout, format!("hdfs://localhost:9000 {scheme}"));
    }
}

#[test]
fn a_drive_path_keeps_its_depth() {
    let body = r#"Path file = new Path("E:\\code\\in\\SPAIN\\a");
        file = FileSystem.get(conf).getFileStatus(file).getPath();
        System.out.print(file.depth() + " " + file.toString().split("/")[4] + " " + new File("e:/code/in/SPAIN/a").length());"#;
    // On Windows it is file:/E:/code/in/SPAIN/a.
    assert_eq!(program("", body).ok("mkdir -p /e/code/in/SPAIN; echo hi > /e/code/in/SPAIN/a; java Main"), "5 SPAIN 3");
}

#[test]
fn the_examples_word_count_is_borrowed_or_replaced() {
    let body = r#"Job job = Job.getInstance(conf);
        job.setMapperClass(org.apache.hadoop.examples.WordCount.TokenizerMapper.class);
        job.setReducerClass(org.apache.hadoop.examples.WordCount.IntSumReducer.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(IntWritable.class);
        FileInputFormat.addInputPath(job, new Path("in"));
        FileOutputFormat.setOutputPath(job, new Path("out"));
        job.waitForCompletion(false);"#;
    let mut lab = program("", body);
    assert_eq!(lab.ok("echo a b a > in; java Main; cat out/part*"), "a\t2\nb\t1\n");
    let own = howdah_bindings::WORD_COUNT.replace("WordMapper", "TokenizerMapper").replace("(1)", "(5)");
    lab.session.disk().write("/root/WordCount.java", format!("package org.apache.hadoop.examples; {own}")).unwrap();
    let run =
        "mkdir c; javac -d c WordCount.java; java -cp c org.apache.hadoop.examples.WordCount in own; cat own/part*";
    assert_eq!(lab.ok(run), "a\t10\nb\t5\n");
}

#[test]
fn lines_past_the_traced_ones_are_printed_as_the_first_are() {
    let mapper = r#"public static class Print extends Mapper {
            protected void cleanup(Context context) throws IOException, InterruptedException {
                Object[] items = { NullWritable.get(), null, new StringBuilder("own"), new Text("词"), new DoubleWritable(1) };
                for (int n = 0; n < 25 * 400; n++) context.write(items[n % 5], items[n / 5 % 5]);
            }
        }"#;
    let body = r#"Job job = Job.getInstance(conf);
        job.setMapperClass(Print.class);
        job.setNumReduceTasks(0);
        FileInputFormat.addInputPath(job, new Path("in"));
        FileOutputFormat.setOutputPath(job, new Path("out"));
        job.waitForCompletion(false);"#;
    let output = program(mapper, body).ok("touch in; java Main; cat out/part*");
    let items = ["", "", "own", "词", "1.0"];
    let pairs = items.iter().flat_map(|value| items.map(|key| format!("{key}\t{value}").trim().to_owned()));
    let round: String = pairs.filter(|line| !line.is_empty()).map(|line| line + "\n").collect();
    assert!(output == round.repeat(400), "it ends with {:?}", output.lines().last());
}

#[test]
fn a_url_reads_hdfs_once_its_factory_is_set() {
    let body = r#"try { new URL("hdfs://nn:9000/a"); } catch (MalformedURLException e) { System.out.println(e.getMessage()); }
        URL.setURLStreamHandlerFactory(new FsUrlStreamHandlerFactory());
        IOUtils.copyBytes(new URL("hdfs://nn:9000/a").openStream(), System.out, 4096, false);
        try { new URL("hdfs://nn:9000/b").openStream(); } catch (FileNotFoundException e) { System.out.println("absent"); }"#;
    assert_eq!(program("", body).ok("echo hi | hdfs dfs -put - /a; java Main"), "unknown protocol: hdfs\nhi\nabsent\n");
}

#[test]
fn a_cluster_finds_an_earlier_job() {
    let body = r#"Cluster cluster = new Cluster(conf);
        Job job = cluster.getJob(JobID.forName(args[0]));
        long words = job.getCounters().findCounter(TaskCounter.MAP_OUTPUT_RECORDS).getValue();
        System.out.print(job.getJobName() + job.isComplete() + words + cluster.getJob(JobID.forName("job_1_0099")));"#;
    let run = "echo a b a | hdfs dfs -put - in; hadoop jar hadoop-mapreduce-examples.jar wordcount in out 2> log
        hadoop jar main.jar $(grep -o 'job_[0-9_]*' log | head -1)";
    assert_eq!(program("", body).ok(run), "word counttrue3null");
}

#[test]
fn a_committer_hears_of_failures() {
    let format = r#"static void note(JobContext job, String name) throws IOException {
            FileSystem.get(job.getConfiguration()).mkdirs(new Path("/notes/" + name));
        }
        public static class Noting extends TextOutputFormat {
            public OutputCommitter getOutputCommitter(TaskAttemptContext attempt) throws IOException {
                return new FileOutputCommitter(getOutputPath(attempt), attempt) {
                    public void abortTask(TaskAttemptContext task) throws IOException { note(task, "task"); }
                    public void abortJob(JobContext job, JobStatus.State state) throws IOException { note(job, "" + state); }
                    public void commitJob(JobContext job) throws IOException { note(job, "commit"); }
                };
            }
        }"#;
    let body = r#"FixedLengthInputFormat.setRecordLength(conf, 4);
        Job job = Job.getInstance(conf);
        job.setJarByClass(Main.class);
        job.setMaxMapAttempts(1);
        job.setNumReduceTasks(0);
        job.setInputFormatClass(FixedLengthInputFormat.class);
        job.setOutputFormatClass(Noting.class);
        FileInputFormat.addInputPath(job, new Path("in"));
        FileOutputFormat.setOutputPath(job, new Path("out"));
        job.waitForCompletion(true);"#;
    let mut lab = program(format, body);
    let outcome = lab.run("echo 123456 | hdfs dfs -put - in; hadoop jar main.jar; hdfs dfs -ls -C /notes");
    assert_eq!(outcome.stdout, "/notes/FAILED\n/notes/task\n", "{outcome:?}");
    // The failed task's file is not one that the program forgot to close.
    let local = lab.run("echo 123456 > in; java Main; ls /notes");
    assert_eq!((&*local.stdout, &*local.advice), ("FAILED\ntask\n", &[][..]));
}

#[test]
fn a_data_join_pairs_the_records_of_two_files() {
    let classes = r#"public static class Row extends JOIN.TaggedMapOutput {
            Text data = new Text();
            public Writable getData() { return data; }
            public void write(DataOutput out) throws IOException { tag.write(out); data.write(out); }
            public void readFields(DataInput in) throws IOException { tag.readFields(in); data.readFields(in); }
        }
        static Row row(Text tag, Object data) { Row row = new Row(); row.setTag(tag); row.data.set("" + data); return row; }
        public static class Tags extends JOIN.DataJoinMapperBase {
            protected Text generateInputTag(String file) { return new Text(file); }
            protected Row generateTaggedMapOutput(Object line) { return row(inputTag, line); }
            protected Text generateGroupKey(JOIN.TaggedMapOutput row) { return new Text(("" + row.getData()).substring(0, 1)); }
        }
        public static class Pairs extends JOIN.DataJoinReducerBase {
            protected Row combine(Object[] tags, Object[] rows) {
                return tags.length < 2 ? null : row((Text) tags[0], ((Row) rows[0]).data + "+" + ((Row) rows[1]).data);
            }
        }"#;
    let body = r#"org.apache.hadoop.mapred.JobConf job = new org.apache.hadoop.mapred.JobConf(Main.class);
        job.set("mapred.input.dir", "a,b");
        job.set("mapred.output.dir", "file:/root/out");
        job.setMapperClass(Tags.class);
        job.setReducerClass(Pairs.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(Row.class);
        org.apache.hadoop.mapred.JobClient.runJob(job);"#;
    let mut lab = program(&classes.replace("JOIN", "org.apache.hadoop.contrib.utils.join"), body);
    let joined = lab.ok(r"printf '1a\n2b\n' > a; printf '1x\n1y\n3z\n' > b; java Main; sort out/part*");
    assert_eq!(joined, "1\t1a+1x\n1\t1a+1y\n");
}

#[test]
fn hadoops_compressed_sequence_files_are_printed_and_queried() {
    let mut lab = Lab::new();
    let folder = conformance("mapreduce/api-formats-committer/input");
    let lines: String = (1..=30).map(|n| format!("{n}\trow{n},{}\n", n * n)).collect();
    for name in ["record.seq", "block.seq"] {
        let bytes = std::fs::read(folder.join(name)).unwrap();
        lab.session.disk().write(&format!("/root/{name}"), bytes.clone()).unwrap();
        assert_eq!(lab.ok(&format!("hdfs dfs -put {name} /{name}; hdfs dfs -text /{name}")), lines);
        for at in (3..bytes.len()).step_by(23) {
            let flipped = [&bytes[..at], &[!bytes[at]], &bytes[at + 1..]].concat();
            lab.session.disk().put(&format!("/root/bad/flipped-{at}"), flipped).unwrap();
            lab.session.disk().put(&format!("/root/bad/cut-{at}"), bytes[..at].to_vec()).unwrap();
        }
        let damaged = lab.run("hdfs dfs -text 'file:///root/bad/*'").stderr;
        assert!(
            ["not a SequenceFile", "File is corrupt!", "Unexpected end"].iter().all(|it| damaged.contains(it)),
            "{damaged}"
        );
    }
    let query =
        "create table t (name string, n int) row format delimited fields terminated by ',' stored as sequencefile;
        load data inpath '/*.seq' into table t;
        set mapreduce.input.fileinputformat.split.maxsize=200; select count(*), sum(n) from t;
        set hive.exec.compress.output=true; set mapred.output.compression.type=BLOCK;
        create table u stored as sequencefile as select name from t where n = 4; select * from u;";
    assert_eq!(lab.ok(&format!("hive -e \"{query}\"")), "60\t18910\nrow2\nrow2\n");
    let files = "/user/hive/warehouse/u/*";
    assert_eq!(lab.ok(&format!("hdfs dfs -text '{files}'")), "\trow2\n\trow2\n");
    lab.ok(&format!("hdfs dfs -cat '{files}' | grep -q DefaultCodec"));
}

#[test]
fn maven_builds_modules_in_the_order_of_their_needs_and_runs_a_class() {
    let mut lab = Lab::new();
    let parent = "<groupId>g</groupId><artifactId>all</artifactId><version>1</version>";
    let module =
        |name, more| format!("<project><parent>{parent}</parent><artifactId>{name}</artifactId>{more}</project>");
    let modules = "<modules><module>app</module><module>lib</module></modules>";
    let uses = "<dependencies><dependency><groupId>g</groupId><artifactId>lib</artifactId></dependency></dependencies>
        <build><plugins><plugin><artifactId>exec-maven-plugin</artifactId>
        <configuration><mainClass>App</mainClass></configuration></plugin></plugins></build>";
    let main = "public class App { public static void main(String[] a) { System.out.println(Lib.WORD + a[1]); } }";
    for (path, text) in [
        ("pom.xml", format!("<project>{parent}<packaging>pom</packaging>{modules}</project>")),
        ("app/pom.xml", module("app", uses)),
        ("lib/pom.xml", module("lib", "")),
        ("app/src/main/java/App.java", main.to_owned()),
        ("lib/src/main/java/Lib.java", "public class Lib { static String WORD = \"got \"; }".to_owned()),
    ] {
        lab.session.disk().put(&format!("/root/p/{path}"), text).unwrap();
    }
    assert_eq!(lab.ok("cd p; mvn -q install; java -cp app/target/app-1.jar:lib/target/lib-1.jar App x y"), "got y\n");
    assert_eq!(lab.ok("mvn -q -pl app exec:java -Dexec.mainClass=App -Dexec.args=\"x 'y z'\""), "got y z\n");
    assert_eq!(lab.ok("cd app; mvn -q compile exec:java -Dexec.args='x y'"), "got y\n");
}

#[test]
fn junit_5_runs_its_hooks_around_each_test() {
    let source = r#"import org.junit.jupiter.api.*;
        class Base { @BeforeEach void outer() { say("("); } @AfterEach void last() { say(")"); }
            static void say(String text) { System.err.print(text); } }
        class HookTest extends Base { int runs;
            @BeforeAll static void first() { say("<"); } @AfterAll static void done() { say(">"); }
            @BeforeEach void inner() { say("["); } @AfterEach void tidy() { say("]"); }
            @Test @DisplayName("a") void a() { say("a" + runs++); }
            @Test void b() { say("b" + runs++); Assertions.assertEquals(1, 2); }
            @Test @Disabled void c() { say("c"); } }"#;
    let mut lab = Lab::new();
    lab.session.disk().write("/root/HookTest.java", source).unwrap();
    let outcome = lab.run("javac HookTest.java && java org.junit.runner.JUnitCore HookTest");
    assert_eq!((outcome.status, &*outcome.stderr), (1, "<([a0])([b0])>"));
    assert!(outcome.stdout.contains("expected: <1> but was: <2>") && outcome.stdout.contains("run: 2,  Failures: 1"));
}

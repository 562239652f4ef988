//! Building and running Java, and the advice on its classic mistakes. Most tests spoil word count in one way.

use howdah_bindings::{WORD_COUNT, archive};
use howdah_trace::Event;
use howdah_trace::event::JavaRemark::{self, *};
use howdah_trace::event::{Advice, JavaEvent, JavaStep, JobEvent};
use howdah_trace::java_query::{JavaCheck, JavaQuery};
use howdah_trace::query::{Answer, Query};

use crate::support::{Lab, Outcome};

const BUILD: &str = "javac WordCount.java && jar cf wc.jar *.class";
const ON_CLUSTER: &str = "hadoop jar wc.jar WordCount in out";
const IN_IDE: &str = "java WordCount in out";
const COUNTS: &str = "10\t1\n9\t2\n";
const MAIN: &str = "  public static void main";
const SUBMIT: &str = "job.setCombinerClass(SumReducer.class);";

fn spoilt(edits: &[(&str, &str)]) -> Lab {
    let mut lab = Lab::new();
    let edit = |text: String, (old, new): &(&str, &str)| {
        assert!(text.contains(old), "{old}");
        text.replace(old, new)
    };
    lab.session.disk().write("/root/WordCount.java", edits.iter().fold(WORD_COUNT.to_owned(), edit)).unwrap();
    lab.ok("echo 9 10 9 > in; hdfs dfs -put in in");
    lab
}

fn remarks(outcome: &Outcome) -> Vec<JavaRemark> {
    outcome
        .advice
        .iter()
        .filter_map(|advice| if let Advice::Java(it) = advice { Some(it.kind) } else { None })
        .collect()
}

#[track_caller]
fn advises(edits: &[(&str, &str)], run: &str, remark: JavaRemark, message: &str) {
    let outcome = spoilt(edits).run(&format!("{BUILD} && {run}"));
    assert!(remarks(&outcome).contains(&remark) && outcome.stderr.contains(message), "{remark:?}: {outcome:?}");
}

fn check(lab: &Lab, path: &str) -> JavaCheck {
    match lab.session.answer(&Query::Java(JavaQuery { path: path.to_owned(), unsaved: Vec::new() })) {
        Answer::Java(check) => check,
        other => panic!("{other:?}"),
    }
}

#[test]
fn wrong_types_and_classes_get_advice() {
    advises(&[("KeyClass(Text", "KeyClass(IntWritable")], IN_IDE, MapOutputKey, "Type mismatch in key from map");
    advises(
        &[("ValueClass(IntWritable", "ValueClass(Text")],
        IN_IDE,
        MapOutputValue,
        "Type mismatch in value from map",
    );
    advises(
        &[("<LongWritable", "<Text"), ("(LongWritable offset", "(Text offset")],
        IN_IDE,
        MapInputType,
        "cannot be cast",
    );
    advises(&[("job.setMapperClass(WordMapper.class);", "")], IN_IDE, MapperNotSet, "Type mismatch in key from map");
    advises(&[("static class WordMapper", "class WordMapper")], IN_IDE, InnerClass, "WordCount$WordMapper.<init>()");
    let to_text = [("IntWritable, Text, IntWritable>", "IntWritable, Text, Text>"), ("new IntWritable(total)", "word")];
    advises(&to_text, IN_IDE, CombinerOutputType, "wrong value class");
    advises(&[("KeyClass(Text", "KeyClass(String")], IN_IDE, KeyNotComparable, "all the collectors failed");
    advises(&[("\"word count\"", "\"sort\"")], IN_IDE, NumbersSortedAsText, "successfully");
}

#[test]
fn users_own_writables_and_orders_get_advice() {
    let with = |class: &str, set: &str, run, remark, message| {
        advises(&[(MAIN, &format!("public static class {class}\n{MAIN}")), (SUBMIT, set)], run, remark, message);
    };
    let order = "Order extends org.apache.hadoop.io.WritableComparator {}";
    with(order, "job.setSortComparatorClass(Order.class);", IN_IDE, ComparatorMakesNoKeys, "NullPointerException");
    let part = "Part extends org.apache.hadoop.mapreduce.Partitioner { public int getPartition(Object k, Object v, int n) { return 5; } }";
    with(part, "job.setPartitionerClass(Part.class); job.setNumReduceTasks(2);", IN_IDE, IllegalPartition, "for 9 (5)");

    let pair = "public static class Pair implements org.apache.hadoop.io.WritableComparable<Pair> { int a = 1, b = 2;
        public void write(java.io.DataOutput out) throws IOException { out.writeInt(a); out.writeInt(b); }
        public void readFields(java.io.DataInput in) throws IOException { b = in.readInt(); a = in.readInt(); }
        public int compareTo(Pair other) { return 0; } }\n";
    let mut lab = spoilt(&[
        (MAIN, &format!("{pair}{MAIN}")),
        ("Text, Text, IntWritable>", "Text, Pair, IntWritable>"),
        ("write(word, one)", "write(new Pair(), one)"),
        ("KeyClass(Text", "KeyClass(Pair"),
        (SUBMIT, "job.setNumReduceTasks(2);"),
        ("job.setReducerClass(SumReducer.class);", ""),
    ]);
    assert_eq!(remarks(&lab.run(&format!("{BUILD} && {IN_IDE}"))), [NoHashCode, FieldsDisagree, NoToString]);
}

#[test]
fn mistakes_in_building_and_starting_get_advice() {
    advises(&[("import java.util.StringTokenizer;", "")], "true", MissingImports, "cannot find symbol");
    advises(&[("StringTokenizer;", "StringTokenizer；")], "true", LookAlike, "illegal character: '\\uff1b'");
    advises(&[("org.apache.hadoop.io.Text", "javax.xml.soap.Text")], "true", WrongImport, "error");
    advises(&[("mapreduce.lib.input.FileInputFormat", "mapred.FileInputFormat")], "true", WrongImport, "error");
    advises(&[(SUBMIT, "job.setProfileEnabled(true);")], "true", NotInLibrary, "cannot find symbol");
    advises(&[], "java wordcount.class", MainNeedsPackage, "Could not find or load main class");
    advises(
        &[],
        "jar cfe wc.jar WordCount *.class; hadoop jar wc.jar WordCount in out",
        MainTakenAsArgument,
        "does not exist",
    );
    advises(&[("if (paths.length < 2)", "if (args[1] == null)")], "java WordCount in", TooFewArguments, "OutOfBounds");
    advises(
        &[("job.setJarByClass(WordCount.class);", "")],
        ON_CLUSTER,
        JarNotSet,
        "Class WordCount$WordMapper not found",
    );
    advises(&[], "hadoop jar wc.jar WordCount file:///root/in out", LocalInputOnCluster, "FileNotFoundException");
    let unclosed = "org.apache.hadoop.fs.FileSystem.get(conf).create(new Path(\"f\")).write(1); System.exit(0);";
    advises(&[(SUBMIT, unclosed)], IN_IDE, NotClosed, "");
    let other =
        r#"org.apache.hadoop.fs.FileSystem.get(new java.net.URI("hdfs://nn/"), conf, "ann").mkdirs(new Path("/a"));"#;
    advises(&[(SUBMIT, other)], IN_IDE, NotSuperuser, "Permission denied: user=ann");
}

#[test]
fn statics_are_fresh_on_the_cluster_and_shared_in_local_mode() {
    let edits =
        [(MAIN, &*format!("static int extra;\n{MAIN}")), (SUBMIT, "extra = 100;"), ("total = 0", "total = extra")];
    let mut lab = spoilt(&edits);
    let outcome = lab.run(&format!("{BUILD} && {ON_CLUSTER} && hdfs dfs -cat out/part*"));
    assert_eq!((&*outcome.stdout, remarks(&outcome)), (COUNTS, vec![StaticSetByDriver]));
    let outcome = lab.run(&format!("{IN_IDE} && cat out/part*"));
    assert_eq!((&*outcome.stdout, remarks(&outcome)), ("10\t101\n9\t102\n", vec![]));
}

#[test]
fn a_collection_that_the_driver_fills_gets_advice() {
    let member = format!("static final java.util.Set<String> SKIPPED = new java.util.HashSet<>();\n{MAIN}");
    let skip = ("context.write(word, one);", "if (!SKIPPED.contains(\"\" + word)) context.write(word, one);");
    advises(&[(MAIN, &member), (SUBMIT, "SKIPPED.add(\"9\");"), skip], ON_CLUSTER, StaticSetByDriver, "successfully");
}

#[test]
fn tasks_print_to_their_logs_or_to_the_ides_console() {
    let mut lab = spoilt(&[("while (words", "System.out.println(\"saw \" + line); while (words")]);
    assert_eq!(lab.ok(&format!("{BUILD} && {ON_CLUSTER}")), "");
    let logs =
        "sleep 30; yarn logs -applicationId $(yarn app -list -appStates ALL | grep -o 'application_[0-9_]*' | head -1)";
    assert!(lab.ok(logs).contains("saw 9 10 9"));
    assert_eq!(lab.ok(IN_IDE), "saw 9 10 9\n");
}

#[test]
fn an_ide_submits_to_any_host_with_a_windows_jar_or_runs_on_drive_letters() {
    let remote = r#"System.setProperty("HADOOP_USER_NAME", "root"); Configuration conf = new Configuration();
        conf.set("fs.defaultFS", "hdfs://hdp-01:9000"); conf.set("mapreduce.framework.name", "yarn");"#;
    let mut lab =
        spoilt(&[("Configuration conf = new Configuration();", remote), (SUBMIT, r#"job.setJar("D:\\a\\wc.jar");"#)]);
    assert_eq!(lab.ok(&format!("{BUILD} && {IN_IDE} && hdfs dfs -cat out/part*")), COUNTS);

    let run = r"mkdir -p /f/d; cp in /f/d; java WordCount 'F:\d\in' f:/d/out; cat /f/d/out/part*";
    let outcome = spoilt(&[]).run(&format!("{BUILD}; {run}"));
    assert_eq!((&*outcome.stdout, remarks(&outcome)), (COUNTS, vec![DrivePath, DrivePath]));
}

#[test]
fn an_endless_task_times_out_and_the_session_goes_on() {
    let mut lab = spoilt(&[("word.set(words.nextToken());\n        context.write(word, one);", "")]);
    let run = "hadoop jar wc.jar WordCount -D mapreduce.task.timeout=1000 -D mapreduce.map.maxattempts=1 in out";
    let outcome = lab.run(&format!("{BUILD} && {run}"));
    assert!(outcome.status == 1 && outcome.stderr.contains("failed with state FAILED"), "{outcome:?}");
    assert_eq!(remarks(&outcome), [Stalled]);
    assert_eq!(lab.ok("hdfs dfs -cat in"), "9 10 9\n");
}

#[test]
fn a_zipped_maven_folder_is_built_and_run() {
    let mut lab = spoilt(&[("import java.io", "package a.b;\r\nimport java.io")]);
    let pom = "<project><groupId>g</groupId><artifactId>wc</artifactId><version>${v}</version><properties><v>1</v></properties>
        <dependencies><dependency><groupId>x</groupId><artifactId>y</artifactId></dependency></dependencies>
        <build><plugins><plugin><artifactId>maven-assembly-plugin</artifactId><configuration>
        <descriptorRefs><descriptorRef>jar-with-dependencies</descriptorRef></descriptorRefs>
        <archive><manifest><mainClass>a.b.WordCount</mainClass></manifest></archive></configuration></plugin></plugins></build></project>";
    let test = "public class ATest { @org.junit.Test public void hello() { System.out.println(\"tested\"); } }";
    lab.session.disk().put("/root/p/pom.xml", pom).unwrap();
    lab.session.disk().put("/root/p/src/test/java/ATest.java", test).unwrap();
    lab.ok(
        "mkdir -p p/src/main/java/a/b; mv WordCount.java p/src/main/java/a/b; zip -qr p.zip p; rm -r p; unzip -q p.zip",
    );
    let built = lab.ok("cd p; mvn clean assembly:assembly");
    assert!(built.contains("tested") && built.contains("BUILD SUCCESS"), "{built}");
    assert_eq!(lab.ok("yarn jar target/wc-1-jar-with-dependencies.jar in out; hdfs dfs -cat out/part*"), COUNTS);
    assert!(lab.ok("jar tf target/wc-1.jar").contains("a/b/WordCount$SumReducer.class\n"));

    let entries = check(&lab, "/root/p").entries;
    assert_eq!(entries.iter().map(|entry| &*entry.name).collect::<Vec<_>>(), ["a.b.WordCount", "ATest", "ATest#hello"]);
    assert!(lab.ok(&entries[2].in_ide).contains("tested"));
    let broken = lab.run("echo 'class B { x.Y y; }' > src/main/java/B.java; mvn package");
    assert!(
        broken.stdout.contains("B.java:[1,12] package x does not exist")
            && remarks(&broken).contains(&MissingDependency),
        "{broken:?}"
    );
}

#[test]
fn a_jar_of_real_classes_is_refused() {
    let mut lab = Lab::new();
    let jar = archive::write(&[("A.class".to_owned(), vec![0xca, 0xfe, 0xba, 0xbe].into())]).unwrap();
    lab.session.disk().write("/root/a.jar", jar).unwrap();
    let outcome = lab.run("hadoop jar a.jar A");
    assert_eq!((outcome.status, remarks(&outcome)), (1, vec![RealClassFiles]));
}

#[test]
fn the_editor_learns_of_imports_and_of_commands_that_work() {
    let lab = spoilt(&[("import org.apache.hadoop.mapreduce.Mapper;", "")]);
    assert_eq!(check(&lab, "WordCount.java").diagnostics[0].imports[0], "org.apache.hadoop.mapreduce.Mapper");
    let mut lab = spoilt(&[]);
    let entry = check(&lab, "WordCount.java").entries.remove(0);
    assert!(entry.takes_arguments);
    assert_eq!(lab.ok(&format!("{} in out; hdfs dfs -cat out/part*", entry.on_cluster)), COUNTS);
    assert_eq!(lab.ok(&format!("{} in out; cat out/part*", entry.in_ide)), COUNTS);
    assert_eq!(lab.ok("hadoop com.sun.tools.javac.Main WordCount.java; ls WordCount.class"), "WordCount.class\n");
}

#[test]
fn each_write_is_a_step_before_its_call() {
    let entries =
        spoilt(&[]).session.run("hadoop jar hadoop-mapreduce-examples.jar wordcount -D mapreduce.job.reduces=2 in out");
    let tell = |event: Event| match event {
        Event::Java(JavaEvent::Wrote(step)) if step.method == "WordMapper.map" => {
            let word = step.variables.iter().find(|variable| variable.name == "word").unwrap();
            Some(format!("{} word={} to {:?}", step.source_line, word.value, step.partition.unwrap()))
        }
        Event::Job(JobEvent::Mapped { input, output, .. }) => Some(format!("{} gave {}", input.value, output.len())),
        _ => None,
    };
    let write = |rest| format!("context.write(word, one); word={rest}");
    let told: Vec<_> = entries.into_iter().filter_map(|entry| tell(entry.event)).collect();
    assert_eq!(told, [write("9 to 0"), write("10 to 0"), write("9 to 0"), "9 10 9 gave 3".to_owned()]);
}

fn first_step(edits: &[(&str, &str)]) -> Box<JavaStep> {
    let entries = spoilt(edits).session.run(&format!("{BUILD} && {ON_CLUSTER}"));
    let step = |event| if let Event::Java(JavaEvent::Wrote(step)) = event { Some(step) } else { None };
    entries.into_iter().find_map(|entry| step(entry.event)).unwrap()
}

#[test]
fn a_step_shows_the_sizes_of_collections() {
    let locals = "List<Integer> list = new ArrayList<>(Arrays.asList(1, 2, 2)); Set<Integer> set = new HashSet<>(list);
        TreeSet<Integer> sorted = new TreeSet<>(list); Object range = sorted.headSet(2), queue = new ArrayDeque<>(list);
        while (words";
    let step = first_step(&[("util.StringTokenizer;", "util.*;"), ("while (words", locals)]);
    let shown = |name| &*step.variables.iter().find(|variable| variable.name == name).unwrap().value;
    let sizes = ["list", "set", "sorted", "range", "queue"].map(shown);
    assert_eq!(sizes, ["size = 3", "size = 2", "size = 2", "…", "size = 3"]);
}

#[test]
fn a_step_shows_a_users_value_by_its_to_string_or_else_by_its_fields() {
    let shown = |members: &str| {
        let class =
            format!("enum Kind {{ A, B {{}} }} public static class Own extends IntWritable {{ {members} }}\n{MAIN}");
        let write = ("write(word, one)", "write(word, new Own())");
        first_step(&[(MAIN, &class), write, (SUBMIT, "job.setMapOutputValueClass(Own.class);")]).value
    };
    let rich = r#"static String unit = "k" + "g".trim(); Kind kind = Kind.B; Object type = Own.class, me = this;
        java.util.List<Object> parts = java.util.Arrays.asList("词", 1.5, null);
        public String toString() { return "" + parts + (kind == Kind.B && type == Own.class && me == this) + unit; }"#;
    assert_eq!(shown(rich), "[词, 1.5, null]truekg");
    assert_eq!(shown("int n = 7; public String toString() { while (n > 0) {} return null; }"), "{value=0, n=7}");
    assert_eq!(shown("Object all = new long[1][20000];"), "{value=0, all=[…]}");
}

#[test]
fn programs_that_share_a_folder_may_have_helpers_of_one_name() {
    let mut lab = Lab::new();
    for name in ["A", "B"] {
        let main = "public static void main(String[] args) { System.out.println(Helper.name); }";
        let text = format!("public class {name} {{ {main} }} class Helper {{ static String name = \"{name}\"; }}");
        lab.session.disk().write(&format!("/root/{name}.java"), text).unwrap();
        assert_eq!(lab.ok(&format!("javac {name}.java && java {name}")), format!("{name}\n"));
    }
}

#[test]
fn snappy_packs_map_output_and_files_in_hadoops_blocks() {
    let codec = "org.apache.hadoop.io.compress.SnappyCodec";
    let options = ["map.output", "output.fileoutputformat"]
        .map(|key| format!("-D mapreduce.{key}.compress=true -D mapreduce.{key}.compress.codec={codec}"));
    let mut lab = spoilt(&[]);
    lab.ok(&format!(
        "{BUILD} && hadoop jar wc.jar WordCount {} in out && hdfs dfs -get out/*.snappy .",
        options.join(" ")
    ));
    assert_eq!(
        lab.session.disk().read("/root/part-r-00000.snappy").unwrap(),
        b"\0\0\0\x09\0\0\0\x0b\x09\x2010\t1\n9\t2\n"[..]
    );
    assert_eq!(lab.ok("hdfs dfs -text out/part*"), COUNTS);
    assert_eq!(lab.ok("hadoop jar wc.jar WordCount out again && hdfs dfs -cat again/part* | wc -l"), "4\n");
    assert!(
        lab.run("head -c 12 part* | hdfs dfs -put - cut.snappy; hdfs dfs -text cut.snappy")
            .stderr
            .contains("Unexpected end")
    );
}

#[test]
fn a_map_files_index_is_made_again() {
    let source = r#"import org.apache.hadoop.fs.*; import org.apache.hadoop.io.*; import org.apache.commons.math3.util.Pair;
        public class Fix { public static void main(String[] a) throws Exception {
            org.apache.hadoop.conf.Configuration conf = new org.apache.hadoop.conf.Configuration();
            FileSystem fs = FileSystem.get(conf);
            try (MapFile.Writer out = new MapFile.Writer(conf, fs, "m", IntWritable.class, Text.class)) {
                for (int n = 0; n < 300; n++) out.append(new IntWritable(n), new Text("v" + n));
            }
            fs.delete(new Path("m/index"), false);
            long count = MapFile.fix(fs, new Path("m"), IntWritable.class, Text.class, false, conf);
            System.out.print(Pair.create(count, new MapFile.Reader(fs, "m", conf).get(new IntWritable(270), new Text())));
        } }"#;
    let mut lab = Lab::new();
    lab.session.disk().write("/root/Fix.java", source).unwrap();
    assert_eq!(lab.ok("javac Fix.java && java Fix"), "[300, v270]");
}

import { writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { downloaded, drop, editor, files, runBy, write } from "./desk";
import { expect, test } from "./fixture";
import { button, caption, open, output, printed, run, stepTo, terminal } from "./page";

/** A listing as handouts print them, without imports. */
const job = (key: string): string => `package lab;
public class Count {
  public static class Words extends Mapper<LongWritable, Text, Text, IntWritable> {
    protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
      for (String word : line.toString().split(" "))
        context.write(new Text(${key}), new IntWritable(1));
    }
  }
  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance();
    job.setJarByClass(Count.class);
    job.setMapperClass(Words.class);
    job.setReducerClass(IntSumReducer.class);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(IntWritable.class);
    job.setNumReduceTasks(2);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    job.waitForCompletion(true);
  }
}`;

async function pasteJob(page: Page, runArguments: string): Promise<void> {
  await run(page, "echo 'a b a' > in; hdfs dfs -put in; vi Count.java");
  await write(page, job("word"));
  await expect(editor(page).locator(".note").first()).toContainText("cannot find symbol");
  await button(page, /^Add \d+ missing imports/).click();
  await expect(editor(page).locator(".below")).toHaveCount(0);
  await editor(page).getByRole("textbox", { name: "Arguments" }).fill(runArguments);
}

test.beforeEach(({ page }) => open(page, { instant: true }));

test("a pasted job gets its imports and runs, and an edit of the mapper changes the output", async ({ page }) => {
  await pasteJob(page, "in first");
  await runBy(page, "Run");
  await expect(terminal(page).locator(".command").last()).toContainText("hadoop jar");
  await run(
    page,
    "clear; hdfs dfs -cat 'first/part*' | sort; sed -i 's/new Text(word)/new Text(word.upper())/' Count.java",
  );
  expect(await printed(page)).toEqual(["a\t2", "b\t1"]);

  await button(page, "1 error").click();
  await expect(editor(page).locator(".note")).toContainText("upper()");
  await editor(page).locator(".cm-line", { hasText: "word.upper" }).click();
  await page.keyboard.press("End");
  await page.keyboard.press("Shift+Home");
  await page.keyboard.insertText("context.write(new Text(word.toUpperCase()), new IntWritable(10));");
  await editor(page).getByRole("textbox", { name: "Arguments" }).fill("in second");
  await editor(page).getByRole("combobox", { name: "Where to run" }).selectOption("as in my IDE");
  await runBy(page, "Run");
  expect(await output(page, "cat second/part* | sort")).toEqual(["A\t20", "B\t10"]);
});

test("stepping by record shows the line, its variables, the pair and its partition", async ({ page }) => {
  await pasteJob(page, "in out");
  await page.locator(".transport select").selectOption({ index: 0 });
  await button(page, "Run").click();
  await expect(caption(page)).toContainText("javac");
  await button(page, /^Pause/).click();
  await button(page, "Files").click();
  await stepTo(page, /M0/);
  await button(page, "Record").click();
  await stepTo(page, /writes .*\bb\b.* at line/);
  await expect(editor(page).locator(".running-line")).toContainText("context.write");
  await expect(editor(page).locator(".running-line")).toBeInViewport();
  await expect(editor(page).locator(".step .record")).toHaveText("b1");
  await expect(editor(page).locator(".step")).toContainText("partition 1");
  await expect(editor(page).locator(".step dl > div")).toContainText([/^line"?a b a/, /^word"?b/]);
  await expect(page.locator(".lane.spotlit .mapped .record")).toHaveText(["a1", "b1"]);
  await stepTo(page, /reads “a b a”/);
  await expect(page.locator(".mapped .record")).toHaveText(["a1", "b1", "a1"]);
});

test("any main or test of a dropped Maven zip can be run", async ({ page }, info) => {
  const sources = {
    "pom.xml": "<project><groupId>g</groupId><artifactId>lab</artifactId><version>1</version></project>",
    "src/main/java/a/One.java":
      'package a; class One { public static void main(String[] s) { System.out.println("one"); } }',
    "src/main/java/a/Two.java":
      'package a; class Two { public static void main(String[] s) { System.out.println("two"); } }',
    "src/test/java/a/T.java":
      'package a; public class T { @org.junit.Test public void up() { System.out.println("up!"); } }',
  };
  const writes = Object.entries(sources).map(([name, text]) => `echo '${text}' > ${name}`);
  await run(
    page,
    `mkdir -p src/{main,test}/java/a; ${writes.join("; ")}; zip -qr made.zip pom.xml src; rm -r pom.xml src`,
  );
  await button(page, "Files").click();
  writeFileSync(info.outputPath("lab.zip"), await downloaded(page, "Download made.zip", "made.zip"));
  await drop(page, [info.outputPath("lab.zip")]);
  await runBy(page, "Unpack lab.zip");
  await button(page, "lab").click();
  for (const [entry, said] of [
    ["a.Two", "two"],
    ["@Test a.T#up", "up!"],
  ] as const) {
    await files(page).getByRole("combobox", { name: "What to run" }).selectOption({ label: entry });
    await runBy(page, "Run");
    expect((await printed(page)).join("\n")).toContain(said);
  }
  expect(await printed(page)).not.toContain("one");
});

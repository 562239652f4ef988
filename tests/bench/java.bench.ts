// The same Java on Howdah's cluster, in the browser, and on Hadoop's local runner.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, rmSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Page } from "@playwright/test";
import { test } from "../browser/fixture";
import { warm } from "../browser/page";
import { best, filesIn, generatedRatings, generatedText, median, report, reportRace, type Seconds } from "./measure";
import { bring, expectPrinted, openWhole, timedCommands } from "./stopwatch";

const COMPILE = "javac -cp $(hadoop classpath) *.java && jar cf job.jar *.class";
const text = (mebibytes: number) => () => dirname(generatedText(mebibytes));
const ratings = (rows: number) => () => generatedRatings(rows);

const ROUNDS = 3;

interface Race {
  work: string;
  job: string;
  flag: string;
  input: () => string;
}

const counts = (size: string, mebibytes: number): Race[] => [
  { work: `Word count with a combiner, ${size}`, job: "count", flag: "combine", input: text(mebibytes) },
  { work: `Word count without one, ${size}`, job: "count", flag: "", input: text(mebibytes) },
];
const sortAndJoin = (size: string, rows: number): Race[] => [
  { work: `Sort by a custom Writable, ${size}`, job: "sort", flag: "", input: ratings(rows) },
  { work: `Reduce-side join, ${size}`, job: "join", flag: "", input: ratings(rows) },
];
const SMALL = [...counts("1 KB", 1 / 1024), ...sortAndJoin("1 KB", 43)];
const LARGE = [
  ...counts("64 MB", 64),
  ...sortAndJoin("1M rows", 1_000_000),
  { work: "Sort by a reversed raw comparator, 1M rows", job: "rank", flag: "", input: ratings(1_000_000) },
  { work: "Sort by a comparator that computes, 1M rows", job: "sort", flag: "by-day", input: ratings(1_000_000) },
  { work: "Sort by one that must be called, 1M rows", job: "sort", flag: "liked-last", input: ratings(1_000_000) },
];

const sourcesOf = (job: string): string[] => [
  resolve("tests/bench/jobs/Launch.java"),
  ...filesIn(`tests/bench/jobs/${job}`),
];

/** The seconds that one of the JDK's tools takes, as a whole process. */
function jdk(tool: string, classes: string, ...rest: string[]): number {
  const classPath = `${classes}:${process.env.HOWDAH_HADOOP_JARS}/*`;
  const started = performance.now();
  execFileSync(`${process.env.HOWDAH_JDK8}/bin/${tool}`, ["-cp", classPath, ...rest], { stdio: "pipe" });
  return (performance.now() - started) / 1000;
}

/** Runs the job on Hadoop and then on the page, and expects the same output. Howdah's time always includes `javac`. */
async function race(page: Page, { job, flag, input }: Race, isSmall: boolean): Promise<Seconds> {
  const [classes, output] = [dirname(test.info().outputPath("class")), test.info().outputPath("out")];
  const runs = isSmall ? 3 : 1;
  const theirs = await best(runs, () => {
    rmSync(output, { recursive: true, force: true });
    const compiling = jdk("javac", classes, "-d", classes, ...sourcesOf(job));
    const running = jdk("java", classes, "-Xmx1g", "Main", input(), output, ...[flag].filter(Boolean));
    return isSmall ? compiling + running : running;
  });
  // The order of one key's values differs between runs of Hadoop itself, so a join's lines are sorted.
  const lines = readFileSync(join(output, "part-r-00000"), "latin1").split(/(?<=\n)/);
  const digest = createHash("md5")
    .update((job === "join" ? lines.sort() : lines).join(""), "latin1")
    .digest("hex");

  await openWhole(page);
  await bring(page, [...sourcesOf(job), ...filesIn(input())]);
  const names = filesIn(input()).map((file) => basename(file));
  await expectPrinted(page, `hdfs dfs -mkdir in && hdfs dfs -put ${names.join(" ")} in && echo ready`, "ready");
  const ours = await best(runs, async () => {
    await expectPrinted(page, "clear; hdfs dfs -rm -r -f out; echo cleared", "cleared");
    return (await timedCommands(page, `${COMPILE} && hadoop jar job.jar Main in out ${flag}`)).seconds;
  });
  const sorting = job === "join" ? "LC_ALL=C sort |" : "";
  await expectPrinted(page, `hdfs dfs -cat out/part-r-00000 | ${sorting} md5sum`, `${digest}  -`);
  return { ours, theirs };
}

for (const small of SMALL) {
  test(small.work, async ({ page }) => reportRace(small.work, "Hadoop", await race(page, small, true)));
}

// Each round is a test of its own, so that it has a new tab as Hadoop has a new process.
for (const large of LARGE) {
  const rounds: Seconds[] = [];
  for (let round = 1; round <= ROUNDS; round++) {
    test(`${large.work}, round ${round}`, async ({ page }) => {
      if (rounds.push(await race(page, large, false)) < ROUNDS) return;
      const middle = (side: keyof Seconds) => median(rounds.map((seconds) => seconds[side]));
      reportRace(large.work, "Hadoop", { ours: middle("ours"), theirs: middle("theirs") });
    });
  }
}

test("compiling and starting five files", async ({ page }) => {
  await openWhole(page);
  await bring(page, sourcesOf("sort"));
  await warm(page);
  // The driver gets as far as submitting, and then finds no input.
  const { seconds } = await timedCommands(page, `${COMPILE} && hadoop jar job.jar Main absent out 2>log`);
  await expectPrinted(page, "grep -c -m1 'Input path does not exist' log", "1");
  report("Compiling, packing and starting a five-file job, for the first time", seconds * 1000, "ms");
});

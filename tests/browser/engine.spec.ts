// The engine behind the page: the same as the native one, stoppable, and replaced if it dies.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { downloaded } from "./desk";
import { expect, test } from "./fixture";
import {
  button,
  notice,
  open,
  openWorkspaceDialog,
  output,
  press,
  printed,
  rested,
  run,
  showView,
  stepBack,
  stepTo,
  terminal,
  toEnd,
  type,
} from "./page";

const COMMANDS = [
  'for n in $(seq 40); do echo "w$((n % 7)) 词$((n % 3)) w$((n * n % 11))"; done > in',
  "hdfs dfs -D dfs.blocksize=100 -put in",
  "sim after 9 kill node2",
  "hadoop jar hadoop-mapreduce-examples.jar wordcount -D mapreduce.job.reduces=3 in out",
  "hdfs dfs -cat 'out/*'",
];

async function savedTrace(page: Page): Promise<string> {
  await openWorkspaceDialog(page);
  return (await downloaded(page, "Save the trace of events", "trace.jsonl")).toString();
}

test("the same seed gives the same trace natively, in the browser and in a replay", async ({ page, howdah }, info) => {
  await open(page, { instant: true });
  for (const command of COMMANDS) await run(page, command);
  const inBrowser = await savedTrace(page);
  expect(inBrowser).toContain('"Fetched"');

  const file = info.outputPath("native.jsonl");
  execFileSync(howdah, ["--trace", file], { input: `${COMMANDS.join("\n")}\n`, stdio: "pipe" });
  // The command line goes on to log out at the end of its input.
  expect(readFileSync(file, "utf8").slice(0, inBrowser.length)).toBe(inBrowser);

  await stepBack(page);
  await button(page, "What if…").click();
  await rested(page);
  await toEnd(page);
  await expect(page.locator(".session")).toHaveCount(2);
  expect(await savedTrace(page)).toBe(inBrowser);
});

for (const endless of ["while true; do :; done", "yes"]) {
  test(`Stop ends "${endless}" and the session goes on`, async ({ page }) => {
    await open(page);
    await type(page, `echo kept > note; ${endless}`);
    await button(page, "Stop").click();
    await rested(page);
    await type(page, "clear; cat note");
    await expect.poll(() => printed(page)).toEqual(["kept"]);
  });
}

test("Stop ends a job's client in the middle of the tour", async ({ page }) => {
  await open(page);
  for (let steps = 0; steps < 14; steps++) await press(page, "ArrowRight");
  await button(page, "Stop").click();
  await rested(page);
  await type(page, "echo $?");
  await expect.poll(() => printed(page)).toEqual(["130"]);
});

test("a step over long work leaves the engine at the beat", async ({ page }) => {
  await open(page);
  await toEnd(page);
  await type(page, "for n in $(seq 100000); do :; done; hdfs dfs -put words.txt late.txt");
  await press(page, " ");
  await stepTo(page, /^(?!The terminal runs).*late\.txt/);
  // The answer to a question comes after that to any advance which was asked for before it.
  await showView(page, "HDFS");
  await expect(page.locator(".stage")).toContainText(/Files\d/);
  const scrubber = page.locator(".scrubber");
  await expect(scrubber).toHaveAttribute("max", await scrubber.inputValue());
  await expect(button(page, "Stop")).toBeVisible();
});

test("bad input gets Hadoop's message and the session goes on", async ({ page }) => {
  await open(page, { instant: true });
  await toEnd(page);
  const wordCount = "hadoop jar /any/where/hadoop-mapreduce-examples-2.7.2.jar wordcount";
  for (const [command, message] of [
    ["hdfs dfs -cat /absent", "cat: `/absent': No such file or directory"],
    [`${wordCount} words.txt out`, "Output directory hdfs://master:8020/user/root/out already exists"],
    [`${wordCount} absent new`, "Input path does not exist: hdfs://master:8020/user/root/absent"],
    ["hdfs dfs -lsx", "-lsx: Unknown command"],
    ["hadop fs -ls", "hadop: command not found"],
  ] as const) {
    await run(page, `clear; ${command}`);
    await expect(terminal(page)).toContainText(message);
  }
  expect(await output(page, `${wordCount} words.txt new && hdfs dfs -cat new/* | wc -l`)).toEqual(["5"]);
});

test("a worker that dies is reported and replaced, and what was typed stays", async ({ page, problems }) => {
  await open(page, { instant: true });
  await page.locator(".starter textarea").fill("still here still");
  await terminal(page).locator("textarea").fill("echo half-typed");

  await page.workers()[0]?.evaluate(() => {
    setTimeout(() => {
      throw new Error("out of memory");
    });
  });
  await expect(notice(page)).toContainText(/crashed .*out of memory.* restarted/);
  await expect(terminal(page).locator("textarea")).toHaveValue("echo half-typed");
  await rested(page);
  await toEnd(page);
  expect((await printed(page)).sort()).toEqual(["here\t1", "still\t2"]);
  expect(problems.splice(0).filter((problem) => !problem.includes("out of memory"))).toEqual([]);
});

test("an enormous output is cut on the page, with a word about it", async ({ page }) => {
  await open(page, { instant: true });
  await run(page, "seq 500000");
  await expect(terminal(page)).toContainText("shows only the first 2");
  expect(await output(page, "seq 500000 | tail -1")).toEqual(["500000"]);
});

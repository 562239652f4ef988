// The main paths through the page, for tests that take them in each place where it must work.

import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { editor } from "./desk";
import { expect, siteFolder, test } from "./fixture";
import { beInstant, button, output, printed, reload, rested, run } from "./page";

export const WORDS = { text: "to be or not to be", lines: ["be\t2", "not\t1", "or\t1", "to\t2"] };

/** To follow the word count, whose file it reads. */
export const PROGRAMS = {
  commands: [
    "javac -cp $(hadoop classpath) -d . /opt/examples/WordCount.java && jar cf own.jar *.class",
    "hadoop jar own.jar WordCount words.txt own 2>/dev/null && hdfs dfs -cat own/part-* | head -1",
    `hive -S -e "create table t (s string); load data local inpath 'words.txt' into table t; select max(upper(s)) from t"`,
  ].join("; "),
  lines: ["be\t2", "TO BE OR NOT TO BE"],
};

/** The single file, alone in a folder. */
export function onStick(): string {
  const path = test.info().outputPath("课程 copy.html");
  copyFileSync(join(siteFolder, "howdah.html"), path);
  return pathToFileURL(path).href;
}

export async function visit(page: Page, address: string): Promise<void> {
  await page.goto(address);
  await rested(page);
  await beInstant(page);
}

export async function expectOutput(page: Page, commands: string, lines: string[]): Promise<void> {
  expect(await output(page, commands, 60_000), commands).toEqual(lines);
}

export async function countWords(page: Page): Promise<void> {
  await page.locator(".starter textarea").fill(WORDS.text);
  await button(page, "Count the words").click();
  await rested(page);
  expect((await printed(page)).sort()).toEqual(WORDS.lines);
}

export async function editAndReload(page: Page): Promise<void> {
  await run(page, "echo in HDFS | hdfs dfs -put - note; vi draft");
  await editor(page).locator(".cm-content:not([aria-readonly])").pressSequentially("typed");
  await expect(editor(page).locator(".hint")).toContainText("Saved");
  await reload(page);
  await beInstant(page);
  await expectOutput(page, "hdfs dfs -cat note; cat draft", ["in HDFS", "typed"]);
}

export async function solveLesson(page: Page): Promise<void> {
  const lesson = page.locator(".lesson");
  await page.locator(".masthead .lessons").click();
  await page.locator(".catalogue button").first().click();
  await lesson.locator("nav button").last().click();
  await lesson.locator("summary").click();
  await lesson.locator("details button").click();
  await rested(page);
  await page.locator(".exercise button").click();
  await expect(page.locator(".exercise .passed")).not.toBeEmpty();
}

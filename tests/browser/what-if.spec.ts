// Branching from the past, and comparing two runs.

import type { Page } from "@playwright/test";
import { expect, test } from "./fixture";
import { button, caption, open, output, printed, rested, run, showView, stepBack, toEnd } from "./page";

/** A row of the comparison: both values and the change. */
const compared = (page: Page, name: string): Promise<string[]> =>
  page
    .locator(".compare tr", { has: page.getByText(name, { exact: true }) })
    .locator("td")
    .allTextContents();

const seconds = (clock = ""): number => clock.split(":").reduce((total, part) => total * 60 + Number(part), 0);

test("a fault in the past starts a branch, which leaves the original whole and can be compared with it", async ({
  page,
}) => {
  await open(page, { instant: true });
  await toEnd(page);
  const counts = await printed(page);
  await run(page, "echo only-in-the-original > note");
  while (!/Map task M\d starts/.test(await caption(page).innerText())) await stepBack(page);
  const [, busyNode = ""] = /starts on (node\d)/.exec(await caption(page).innerText()) ?? [];

  await button(page, busyNode).press("Enter");
  await button(page, "Kill").click();
  await expect(page.getByRole("dialog")).toContainText(`sim kill ${busyNode}`);
  await button(page, "Branch from here").click();
  await rested(page);
  await expect(caption(page)).toContainText(`${busyNode} loses power`);
  await page.keyboard.press("Escape");
  await toEnd(page);
  expect(await printed(page)).toEqual(counts);
  expect(await output(page, "ls")).toEqual(["words.txt"]);

  await showView(page, "Compare");
  const [original, branch] = await compared(page, "Total time");
  // The other maps show how long one takes, so a second attempt starts long before the node is given up.
  expect(seconds(branch)).toBeGreaterThan(seconds(original) + 3);
  expect(seconds(branch)).toBeLessThan(600);

  await button(page, "A · 6 nodes").click();
  expect(await output(page, "cat note; hdfs dfsadmin -report | grep 'Live datanodes'")).toEqual([
    "only-in-the-original",
    "Live datanodes (6):",
  ]);
});

test("a command typed while looking back runs in the present", async ({ page }) => {
  await open(page, { instant: true });
  await run(page, "echo a | hdfs dfs -put - early");
  for (let steps = 0; steps < 5; steps++) await stepBack(page);
  await run(page, "hdfs dfs -cat early");
  expect(await printed(page)).toEqual(["a"]);
  await expect(page.locator(".session")).toHaveCount(0);
});

async function experiment(page: Page, name: string): Promise<void> {
  await open(page);
  await showView(page, "Compare");
  await button(page, name).click();
  await rested(page, 100_000);
}

test("the combiner's saving is called out", async ({ page }) => {
  await experiment(page, "Combiner on and off");
  expect(await compared(page, "Pairs shuffled")).toEqual(["1600000", "20", "−100 %"]);
  expect(await compared(page, "Combine input records")).toEqual(["0", "1600000", "+1600000"]);
  expect(await compared(page, "Map output records")).toEqual([]);
});

test("four reducers sort faster than one", async ({ page }) => {
  await experiment(page, "1 and 4 reducers");
  const [one, four] = await compared(page, "Total time");
  expect(seconds(four)).toBeLessThan(seconds(one));
  expect((await compared(page, "Launched reduce tasks"))[0]).toBe("1");
});

test("a small job behind a large one waits less under Fair than under FIFO", async ({ page }) => {
  await experiment(page, "FIFO and Fair");
  await expect(page.getByLabel("First job").locator("option:checked")).toContainText("small-Fifo");
  await expect(page.getByLabel("Second job").locator("option:checked")).toContainText("small-Fair");
  const [fifo, fair] = await compared(page, "Wait for the first task");
  expect(seconds(fair)).toBeLessThan(seconds(fifo) / 2);
});

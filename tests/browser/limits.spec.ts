// The limits that only the page has, and those whose place is the browser's stack.

import { truncateSync, writeFileSync } from "node:fs";
import { lessonFailures } from "../fuzz/lessons";
import { borrowWorker, cases, failures } from "../fuzz/worker";
import { expect, test } from "./fixture";
import { button, notice, open, output, rested, run, stepBack } from "./page";

test("too large a file, too many files and too many branches are refused, and nothing is lost", async ({ page }) => {
  await open(page, { instant: true });
  await run(page, "echo kept >note");
  await button(page, "Files").click();
  const chooser = page.locator(".files input[type=file]:not([webkitdirectory])");
  const large = test.info().outputPath("note");
  writeFileSync(large, "");
  truncateSync(large, 512 * 2 ** 20 + 1);
  await chooser.setInputFiles(large);
  await expect(notice(page)).toContainText("note is too large: a file can be at most 512");

  await chooser.evaluate((input: HTMLInputElement) => {
    const chosen = new DataTransfer();
    for (let name = 0; name <= 2000; name++) chosen.items.add(new File([], `${name}`));
    input.files = chosen.files;
    input.dispatchEvent(new Event("change", { bubbles: true }));
  });
  await expect(page.getByText(/more than 2,?000 files/)).toBeVisible();
  expect(await output(page, "cat note; ls | grep -c '^[0-9]'")).toEqual(["kept", "0"]);

  await run(page, "hdfs dfs -put note");
  for (let branches = 1; branches <= 6; branches++) {
    await stepBack(page);
    await button(page, "What if…").click();
    await rested(page);
  }
  await expect(notice(page)).toContainText("At most 6 clusters and branches");
  await expect(page.locator(".session")).toHaveCount(6);
});

for (const target of ["shell", "hiveql", "java"]) {
  test(`the deepest ${target} that is allowed runs in the worker, and deeper is refused`, async ({ page, howdah }) => {
    const [all] = await Promise.all([cases(howdah, "nests", target, "--hungriest"), borrowWorker(page)]);
    expect(all.length).toBeGreaterThan(2);
    expect(await failures(page, all)).toEqual([]);
  });
}

test("the page reads damaged lessons as the command line does, and draws them", async ({ page, howdah }) => {
  await open(page);
  expect(await lessonFailures(page, howdah, 0, 20)).toEqual([]);
});

// Each way of losing work, and each way of passing it on.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { downloaded, editor, write } from "./desk";
import { expect, test } from "./fixture";
import {
  beInstant,
  button,
  notice,
  open,
  openWorkspaceDialog,
  output,
  press,
  printed,
  reload,
  rested,
  run,
  saved,
  startCluster,
  step,
  terminal,
  type,
} from "./page";

const state = (page: Page) => page.locator(".masthead .workspace");

async function inWorkspaceDialog(page: Page, name: string): Promise<void> {
  await openWorkspaceDialog(page);
  await button(page, name).click();
  await rested(page);
}

async function importFile(page: Page, buffer: Buffer): Promise<void> {
  await openWorkspaceDialog(page);
  await page.locator("dialog input[type=file]").setInputFiles({ name: "w.howdah", mimeType: "", buffer });
  await rested(page);
}

async function exported(page: Page): Promise<Buffer> {
  await openWorkspaceDialog(page);
  return downloaded(page, "Export to a file", "workspace.howdah");
}

/** Leaves the site this many bytes beyond what it has stored. */
async function leaveRoom(page: Page, bytes: number): Promise<void> {
  const [browser, origin] = [await page.context().newCDPSession(page), new URL(page.url()).origin];
  const { usage } = await browser.send("Storage.getUsageAndQuota", { origin });
  await browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: usage + bytes });
}

test("files, HDFS, typed text and the editor's text survive a reload", async ({ page }) => {
  await open(page, { instant: true });
  await page.locator(".starter textarea").fill("my own words");
  await run(page, "echo kept | hdfs dfs -put - note; sim kill node5; vi draft.txt");
  await write(page, "never left the editor");
  await expect(editor(page).locator(".hint")).toContainText("Saved");
  await reload(page);
  await expect(page.locator(".starter textarea")).toHaveValue("my own words");
  await expect(page.locator(".replica")).toHaveCount(3);
  await expect(page.locator("[data-node=node5]")).toContainText("down");
  expect(await output(page, "hdfs dfs -cat note; cat draft.txt")).toEqual(["kept", "never left the editor"]);
});

test("a reload in the middle of a command keeps what was there before it, and files that came in since", async ({
  page,
}) => {
  await open(page);
  await type(page, "echo before > note");
  await rested(page);
  await type(page, "rm note; sleep 100; echo half | hdfs dfs -put - half; sleep 100");
  await press(page, "ArrowLeft");
  for (let steps = 0; steps < 3; steps++) await step(page);
  await button(page, "Files").click();
  await page
    .locator(".desk input[type=file]:not([webkitdirectory])")
    .last()
    .setInputFiles({ name: "late", mimeType: "", buffer: Buffer.from("late\n") });
  await expect(button(page, "Stop")).toBeVisible();
  await reload(page);
  await beInstant(page);
  expect(await output(page, "cat note late; hdfs dfs -ls")).toEqual(["before", "late"]);
});

test("a large workspace, which is saved as changes to an earlier save, comes back whole", async ({ page }) => {
  await open(page, { instant: true });
  await run(page, "seq 9999 >n; for i in {1..200}; do cp n n$i; done; echo early | hdfs dfs -put - early");
  await run(page, "rm n1; echo more >>n2; hdfs dfs -mv early moved; echo late | hdfs dfs -put - late");
  await reload(page);
  const listing = "ls n* | wc -l; tail -1 n2; hdfs dfs -cat '*'";
  expect(await output(page, listing)).toEqual(["200", "more", "late", "early"]);
});

test("a crash in mid-save leaves the previous save whole", async ({ page }) => {
  await open(page, { instant: true });
  await run(page, "echo first > note");
  await saved(page);
  await page.evaluate(() => {
    // The browser dies once the new parts are written and the old ones are being deleted.
    const remove = IDBObjectStore.prototype.delete;
    IDBObjectStore.prototype.delete = function (key) {
      const request = remove.call(this, key);
      request.addEventListener("success", () => this.transaction.abort());
      return request;
    };
  });
  await run(page, "echo second > note");
  await expect(state(page)).toHaveText("Not saved");
  await reload(page);
  expect(await output(page, "cat note")).toEqual(["first"]);
});

test("a full disk is reported and spoils nothing, and saving resumes after a deletion or when there is room", async ({
  page,
}) => {
  await open(page, { instant: true });
  await leaveRoom(page, 500_000);
  await run(page, "echo first > note; seq 300000 > big");
  await expect(notice(page)).toContainText("storage is full");
  await expect(state(page)).toHaveText("Not saved");
  expect((await exported(page)).length).toBeGreaterThan(1_900_000);

  await run(page, "rm big; echo second >> note");
  await expect(state(page)).toHaveText("Workspace");
  await expect(notice(page)).toHaveCount(0);

  await run(page, "seq 300000 > big");
  await expect(state(page)).toHaveText("Not saved");
  await leaveRoom(page, 50_000_000);
  await expect(state(page)).toHaveText("Workspace");
  await reload(page);
  expect(await output(page, "cat note; tail -1 big")).toEqual(["first", "second", "300000"]);
});

test("a disk without a byte to spare takes the save that frees it", async ({ page }) => {
  await open(page, { instant: true });
  // Chromium looks at its quota again only once the room that it last knew of has been used.
  await leaveRoom(page, 6_000_000);
  for (const command of ["seq 300000 > big", "echo first > note"]) {
    await run(page, command);
    await saved(page);
  }
  await leaveRoom(page, 0);
  await run(page, "seq 400000 > more");
  await expect(state(page)).toHaveText("Not saved");
  await run(page, "rm big more; echo second >> note");
  await expect(state(page)).toHaveText("Workspace");
  await reload(page);
  expect(await output(page, "ls; cat note")).toEqual(["note", "first", "second"]);
});

test("one workspace's trouble is still shown after another has been saved", async ({ page }) => {
  await open(page, { instant: true });
  await leaveRoom(page, 500_000);
  await run(page, "seq 300000 > big");
  await expect(state(page)).toHaveText("Not saved");
  await startCluster(page, 2, 1);
  await run(page, "touch small");
  await saved(page);
  expect(await state(page).innerText()).toBe("Not saved");
});

test("a browser without storage says so, and still works", async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  await open(page, { instant: true });
  expect(await output(page, "echo works")).toEqual(["works"]);
  await expect(notice(page)).toContainText("does not let Howdah save");
});

test("two tabs on one workspace both keep their work", async ({ page, context }) => {
  await open(page, { instant: true });
  await run(page, "touch common");
  await saved(page);
  const second = await context.newPage();
  await open(second, { instant: true });
  await run(second, "touch second");
  await saved(second);
  await run(page, "touch first");
  await expect(notice(page)).toContainText("another tab");

  await reload(page);
  expect(await output(page, "ls | cat")).toEqual(["common", "first"]);
  await page.locator(".session [aria-pressed=false]").click();
  await rested(page);
  expect(await output(page, "ls | cat")).toEqual(["common", "second"]);
});

test("a reset can be undone at once, and after a reload", async ({ page }) => {
  await open(page, { instant: true });
  await run(page, "echo precious > note");
  await inWorkspaceDialog(page, "Reset");
  await expect(terminal(page)).not.toContainText("precious");
  await saved(page);
  await button(page, "Undo").click();
  await rested(page);
  expect(await output(page, "cat note")).toEqual(["precious"]);
  await expect(page.locator(".session")).toHaveCount(0);

  await inWorkspaceDialog(page, "Reset");
  await reload(page);
  expect(await output(page, "ls")).toEqual([]);
  await inWorkspaceDialog(page, "Reopen");
  expect(await output(page, "cat note")).toEqual(["precious"]);
});

test("a dead worker is replaced from the last save", async ({ page, problems }) => {
  await open(page, { instant: true });
  await run(page, "echo kept | hdfs dfs -put - note");
  await saved(page);
  await page.workers()[0]?.evaluate(() => setTimeout(() => reportError(new Error("out of memory"))));
  await expect(notice(page)).toContainText("from the last save");
  await rested(page);
  expect(await output(page, "hdfs dfs -cat note")).toEqual(["kept"]);
  expect(problems.splice(0).filter((problem) => !problem.includes("out of memory"))).toEqual([]);
});

test("an exported file opens on the command line and comes back beside the reader's own", async ({ page, howdah }) => {
  await open(page, { instant: true });
  await run(page, "echo page | hdfs dfs -put - note");
  const file = test.info().outputPath("handed-in.howdah");
  writeFileSync(file, await exported(page));
  execFileSync(howdah, ["--workspace", file, "-c", "echo line | hdfs dfs -appendToFile - note"]);

  await importFile(page, readFileSync(file));
  await expect(notice(page)).toContainText("beside your own");
  expect(await output(page, "hdfs dfs -cat note")).toEqual(["page", "line"]);
  await button(page, "A · 6 nodes").click();
  expect(await output(page, "hdfs dfs -cat note")).toEqual(["page"]);

  for (const [bytes, refusal] of [
    [readFileSync(file).subarray(0, 300), "damaged"],
    [Buffer.from("an essay"), "not a Howdah workspace"],
    [Buffer.from("Howdah workspace, format 7\n"), "newer Howdah, in format 7"],
  ] as const) {
    await importFile(page, bytes);
    await expect(notice(page)).toContainText(refusal);
    await expect(page.locator(".session")).toHaveCount(2);
  }
});

test("a link opens beside the reader's work, runs nothing, and a large set-up becomes a file", async ({
  page,
  context,
}) => {
  await open(page, { instant: true });
  await run(page, "echo shared > note; echo 'echo startup ran' >> .bashrc");
  await button(page, "Share").click();
  const link = await page.getByLabel("Link").inputValue();
  await button(page, "Close").click();
  await run(page, "echo mine > note");
  await saved(page);

  await page.close();
  const reader = await context.newPage();
  await reader.goto(link);
  await rested(reader);
  await expect(terminal(reader)).toHaveText(/^\s*\[root@master ~\]#\s*$/);
  expect(reader.url()).not.toContain("#");
  await run(reader, "cat note");
  expect(await printed(reader)).toEqual(["startup ran", "shared"]);
  await button(reader, "A · 6 nodes").click();
  await rested(reader);
  expect(await output(reader, "cat note")).toEqual(["mine"]);

  await reader.goto(link.slice(0, -30));
  await expect(notice(reader)).toContainText("cut short");
  await rested(reader);
  await run(reader, "seq 100000 > numbers");
  await downloaded(reader, "Share", "workspace.howdah");
  await expect(notice(reader)).toContainText("too large for a link");
});

// The course as a student plays it, a teacher's own lesson, and presenting.

import { readdirSync } from "node:fs";
import type { Page } from "@playwright/test";
import { downloaded } from "./desk";
import { expect, test } from "./fixture";
import {
  button,
  caption,
  notice,
  open,
  openWorkspaceDialog,
  press,
  printed,
  reload,
  rested,
  run,
  showView,
  toEnd,
} from "./page";

const lesson = (page: Page) => page.locator(".lesson");

async function openLesson(page: Page, index: number): Promise<void> {
  await page.locator(".masthead .lessons").click();
  await page.locator(".catalogue button").nth(index).click();
}

async function openFile(page: Page, text: string): Promise<void> {
  await page.locator(".masthead .lessons").click();
  await page
    .locator("dialog input[type=file]")
    .setInputFiles({ name: "l.md", mimeType: "", buffer: Buffer.from(text) });
}

/** Answers and runs whatever the step waits for, until it has unfolded. */
async function playStep(page: Page): Promise<void> {
  const waiting = lesson(page).locator(".commands .primary, .prediction:not(:has([aria-pressed=true])) .answer");
  while ((await waiting.count()) > 0) {
    await expect(lesson(page).locator(".prediction:has(.right):not(:has([aria-pressed=true]))")).toHaveCount(0);
    await waiting.first().click();
    await rested(page);
  }
  await expect(lesson(page).locator(".prediction:not(:has(.right))")).toHaveCount(0);
}

/** Whether every check passes. */
async function check(page: Page): Promise<boolean> {
  await page.locator(".exercise button").click();
  await rested(page);
  await expect(page.locator(".exercise")).toHaveAttribute("aria-busy", "false");
  return (await page.locator(".exercise .passed").innerText()) !== "";
}

async function playLesson(page: Page, index: number, isChinese: boolean): Promise<void> {
  await openLesson(page, index);
  for (const step of await lesson(page).locator("nav button").all()) {
    await step.click();
    await expect(step).toHaveAttribute("aria-current", "step");
    await playStep(page);
    for (const text of await lesson(page).locator("p").allInnerTexts())
      expect(/\p{sc=Han}/u.test(text), text).toBe(isChinese);
  }
  expect(await check(page)).toBe(false);
  await lesson(page).locator("summary").click();
  await lesson(page).locator("details button").click();
  await rested(page);
  expect(await check(page)).toBe(true);
}

for (const [index, file] of readdirSync("www/lessons").sort().entries()) {
  // In one tab, since the browser takes longer to compile a lesson's code than to run it.
  test(`${file} is played to its exercise in both languages`, async ({ page }) => {
    await open(page, { instant: true });
    await playLesson(page, index, false);
    await openWorkspaceDialog(page);
    await button(page, "Reset").click();
    await notice(page).getByRole("button", { name: "Close" }).click();
    await button(page, "中文").click();
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-CN");
    await playLesson(page, index, true);
  });
}

const OWN = `# <b>Mine</b>

\`\`\`file note.txt
the lesson's
\`\`\`

Is it there?
- [x] Yes
- [ ] No

\`\`\`run
cat note.txt
\`\`\`

It is.

The note is gone.
\`\`\`check
rm note.txt 2>/dev/null && echo still there
---
\`\`\`
`;

test("a teacher's lesson stays text, overwrites nothing, checks on a copy, and is saved and shared", async ({
  page,
  browser,
}) => {
  await open(page, { instant: true });
  await run(page, "echo my own > note.txt; clear");
  await openFile(page, OWN.replace("```run", "```rnu"));
  await expect(notice(page)).toContainText("Line 11 of the lesson: there is no block called “rnu”");
  await openFile(page, OWN);
  await expect(lesson(page).getByRole("heading")).toHaveText("<b>Mine</b>");
  await expect(lesson(page)).not.toContainText("cat note.txt");
  await lesson(page).getByRole("button", { name: "No" }).click();
  await expect(lesson(page)).not.toContainText("It is.");
  await button(page, "Run").click();
  await expect(lesson(page).locator(".answer.wrong")).toContainText("No");
  expect(await printed(page)).toEqual(["my own"]);

  for (const _ of ["twice", "since the first deleted only a copy"]) {
    expect(await check(page)).toBe(false);
    await expect(page.locator(".exercise")).toContainText("still there");
  }
  await run(page, "rm note.txt");
  expect(await check(page)).toBe(true);

  await reload(page);
  await expect(lesson(page).locator(".answer.wrong")).toContainText("No");
  await expect(lesson(page)).toContainText("Exercise passed");
  await button(page, "Share").click();
  const reader = await browser.newPage();
  await reader.goto(await page.getByLabel("Link").inputValue());
  await expect(lesson(reader).getByRole("heading")).toHaveText("<b>Mine</b>");
  await reader.close();
});

test("a clicker presents a lesson with only the picture and a large caption", async ({ page }) => {
  await open(page);
  await openLesson(page, 1);
  const typeSize = () =>
    page.locator(".sentence").evaluate((text) => Number.parseFloat(getComputedStyle(text).fontSize));
  const usual = await typeSize();
  await button(page, "Present").click();
  await expect(page.locator(".masthead:visible, .workbench:visible, .transport:visible, .tabs:visible")).toHaveCount(0);
  expect(await typeSize()).toBeGreaterThan(usual * 1.4);

  await press(page, "PageDown");
  await expect(caption(page)).toContainText("How many block replicas");
  for (let clicks = 0; clicks < 30 && !/two racks/.test(await caption(page).innerText()); clicks++)
    await press(page, "PageDown");
  await expect(caption(page)).toContainText("One in one rack, two in the other");
  await expect(page.locator(".replica")).toHaveCount(9);
  expect(await caption(page).evaluate((text) => text.scrollHeight - text.clientHeight), "cut off").toBe(0);
  const { y: top = 0, height = 0 } = (await page.locator(".stage").boundingBox()) ?? {};
  expect((await page.locator(".leave-presenting").boundingBox())?.y).toBeGreaterThan(top + height);
  await press(page, "Escape");
  await expect(lesson(page)).toContainText("Where the replicas go");
});

/** The share of an image that is dark, as text and drawings are on the light page. */
function inkOf(page: Page, png: Buffer): Promise<number> {
  return page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([bytes]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d") as OffscreenCanvasRenderingContext2D;
    canvas.drawImage(image, 0, 0);
    const { data } = canvas.getImageData(0, 0, image.width, image.height);
    return data.filter((level, at) => at % 4 === 1 && level < 180).length / (data.length / 4);
  }, new Uint8Array(png));
}

test("any view is saved as an image of what it shows", async ({ page }) => {
  await open(page, { instant: true });
  await toEnd(page);
  for (const name of await page.locator(".stage > .tabs .tab").allInnerTexts()) {
    await showView(page, name);
    const png = await downloaded(page, "Save this view as an image", /^howdah-\w+\.png$/);
    const view = page.locator(".stage > .view");
    const { width = 0 } = (await view.boundingBox()) ?? {};
    expect(Math.abs(png.readUInt32BE(16) - 2 * width), name).toBeLessThan(3);
    const [saved, shown] = [await inkOf(page, png), await inkOf(page, await view.screenshot())];
    expect(Math.abs(saved / shown - 1), name).toBeLessThan(0.3);
  }
});

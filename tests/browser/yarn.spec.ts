import type { Page } from "@playwright/test";
import { expect, test } from "./fixture";
import { button, open, press, run, showView, stepTo, toEnd, type } from "./page";

const EXAMPLES = "$HADOOP_HOME/share/hadoop/mapreduce/hadoop-mapreduce-examples-3.3.4.jar";

/** Opens the page and runs its word count to the end. */
async function playTour(page: Page): Promise<void> {
  await open(page, { instant: true });
  await press(page, "ArrowRight");
  await toEnd(page);
}

test("the scheduler's page says why a container is where it is, and why an application waits", async ({ page }) => {
  await open(page);
  await type(
    page,
    `sim file big 10g; for n in 1 2 3; do hadoop jar ${EXAMPLES} terasort big out$n 2>log$n & done; wait`,
  );
  await press(page, " ");
  await stepTo(page, /stays ACCEPTED/);
  await expect(page.locator(".queues .waiting")).toContainText("may hold 5 GB in all. They hold 4 GB");
  await showView(page, "YARN");
  await stepTo(page, /M\d+/);
  await page.getByRole("button", { name: /^#1 AM/ }).click();
  await expect(page.locator(".managers .reason")).toContainText("Any node would do");
  await expect(page.locator(".managers .slice")).not.toHaveCount(2);
});

test("a finished job shows its containers, attempts, logs and counters", async ({ page }) => {
  await playTour(page);
  await showView(page, "YARN");
  await expect(page.locator(".managers .slice")).toHaveCount(0);
  await button(page, "Applications").click();
  await page.getByRole("button", { name: /word count/ }).click();
  await expect(page.locator(".sheet header .state")).toHaveText("SUCCEEDED");
  const containers = await page.locator(".sheet tbody tr").count();

  await button(page, "Tasks and counters").click();
  await expect(page.locator(".sheet tbody tr")).toHaveCount(containers - 1);
  await button(page, "logs").first().click();
  await expect(page.locator("dialog .log")).toContainText("INFO");
  await page.keyboard.press("Escape");
  await button(page, "Counters").click();
  await expect(page.locator(".counters tr", { hasText: "Launched reduce tasks" })).toContainText("2");
});

test("the four charts agree with the job", async ({ page }) => {
  await playTour(page);
  await showView(page, "Timeline");
  await expect(page.locator(".chart rect.foreman")).toHaveCount(1);
  await page.locator(".chart").getByRole("button", { name: /^R1/ }).click();
  await expect(page.locator(".inspector")).toContainText("_r_000001_0");

  await button(page, "Memory by queue").click();
  await expect(page.locator(".chart .area")).toHaveText("default");

  const bytesOf = async (bars: string): Promise<number> => {
    const tooltips = await page.locator(`.chart rect ${bars}`).allTextContents();
    return tooltips.reduce((sum, tooltip) => sum + Number(/(\d+) B$/.exec(tooltip)?.[1]), 0);
  };
  const counted = Number(/Reduce shuffle bytes=(\d+)/.exec(await page.locator(".terminal").innerText())?.[1]);
  await button(page, "Bytes per reducer").click();
  expect(await bytesOf("title")).toBe(counted);
  await button(page, "Network").click();
  expect(await bytesOf("title:has-text('Shuffled')")).toBe(counted);
});

test("a lost node shows in the chart and on the scheduler's page", async ({ page }) => {
  await open(page, { instant: true });
  await run(page, `sim file big 2g; sim after 8 kill node2; hadoop jar ${EXAMPLES} terasort big out; sleep 800`);
  await showView(page, "Timeline");
  await expect(page.locator(".chart text.fault")).toHaveText("kill node2");
  await expect(page.locator(".chart .bar.wasted").first()).toBeVisible();
  await button(page, "Memory by queue").click();
  await expect(page.locator(".timeline")).toContainText("of the cluster's 48 GB");
  await button(page, "Bytes per reducer").click();
  await expect(page.locator(".chart .tick")).toHaveText(["0 MB", "500 MB", "1000 MB", "1500 MB", "2000 MB"]);
  await showView(page, "YARN");
  await expect(page.locator(".managers .gone")).toHaveText("node2LOST");
});

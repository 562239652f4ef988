// Breaking the cluster by clicking it, and clusters of other sizes.

import type { Page } from "@playwright/test";
import { expect, test } from "./fixture";
import { button, caption, open, output, printed, rested, run, startCluster, stepTo, terminal, toEnd } from "./page";

const node = (page: Page, name: string) => page.locator(`[data-node=${name}]`);
const inspector = (page: Page) => page.locator(".inspector");

async function fault(page: Page, name: string): Promise<void> {
  await inspector(page).getByRole("button", { name, exact: true }).click();
  await rested(page);
}

test.beforeEach(async ({ page }) => {
  await open(page, { instant: true });
});

test("a node is killed, noticed after a jump of the clock, restarted and slowed", async ({ page }) => {
  await run(page, "echo hello | hdfs dfs -D dfs.replication=6 -put - greeting");
  await button(page, "node3").press("Enter");
  await fault(page, "Kill");
  await expect(caption(page)).toContainText("node3 loses power");
  await expect(terminal(page)).toContainText("sim kill node3");
  await expect(node(page, "node3")).toContainText("down");

  await stepTo(page, /declares node3 dead/, 6);
  await expect(page.locator(".clock")).toHaveText(/^1[0-5]:/);

  await fault(page, "Restart");
  await fault(page, "Slow 10×");
  await expect(node(page, "node3")).toContainText("10× slower");
});

test("a rack is cut off, reconnected and given another node", async ({ page }) => {
  await button(page, "/rack2").press("Enter");
  await fault(page, "Cut off");
  await expect(page.locator(".rack.cut")).toContainText("/rack2");
  await fault(page, "Reconnect");
  await expect(page.locator(".rack.cut")).toHaveCount(0);
  await fault(page, "Add a node");
  await expect(node(page, "node7")).toBeVisible();
});

test("a replica shows its bytes and its reason, and a corrupt one is never read", async ({ page }) => {
  await run(page, "echo '<i>hello</i>' | hdfs dfs -put - greeting");
  await page.locator(".replica").first().click();
  await expect(page.locator(".replica.lit")).toHaveCount(3);
  await expect(inspector(page)).toContainText("<i>hello</i>");
  await expect(inspector(page)).toContainText(/first copy|another rack|third copy/);
  await fault(page, "Corrupt this copy");
  await expect(page.locator(".replica.damaged")).toHaveCount(1);
  expect(await output(page, "for n in 1 2 3 4 5 6; do hdfs dfs -cat greeting; done | uniq -c")).toEqual([
    "      6 <i>hello</i>",
  ]);
});

for (const [nodes, racks, detail] of [
  [1, 1, "Card"],
  [100, 4, "Tile"],
  [1000, 25, "Dot"],
] as const) {
  test(`${nodes} nodes are all in view, apart, and can be clicked`, async ({ page }) => {
    await startCluster(page, nodes, racks);
    await expect(page.locator(".cluster")).toHaveAttribute("data-detail", detail);
    const stage = await page.locator(".cluster").boundingBox();
    const boxes = await page
      .locator("[data-node] .node-body")
      .evaluateAll((bodies) => bodies.map((body) => body.getBoundingClientRect().toJSON() as DOMRect));
    expect(boxes).toHaveLength(nodes);
    const overlap = (a: DOMRect, b: DOMRect) =>
      a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    expect(boxes.filter((box) => box.height < 8 || boxes.some((other) => overlap(box, other)))).toEqual([]);
    expect(Math.max(...boxes.map((box) => box.bottom))).toBeLessThan((stage?.y ?? 0) + (stage?.height ?? 0));

    await node(page, `node${nodes}`).click();
    await expect(inspector(page).getByRole("heading")).toHaveText(`node${nodes}`);
    await page.keyboard.press("Escape");
    await toEnd(page);
    expect(await printed(page)).toContain("sun\t7");
  });
}

// What a visitor does, for tests to do the same. The page is addressed in English unless a test opens it in Chinese.

import type { Locator, Page } from "@playwright/test";
import { expect } from "./fixture";

export const caption = (page: Page): Locator => page.getByRole("status");
export const terminal = (page: Page): Locator => page.locator(".terminal");
export const notice = (page: Page): Locator => page.getByRole("alert");
export const button = (page: Page, name: string | RegExp): Locator => page.getByRole("button", { name, exact: true });

const transport = (page: Page): Locator => page.locator(".transport");

/** Waits until playback has stopped by itself. It watches from inside the page, since polling from here costs more. */
export function rested(page: Page, timeout = 20_000): Promise<void> {
  return page.evaluate(async (timeout) => {
    // After a long render Yew leaves the next one to a timer, so the page may not show a click or a key yet.
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    for (const end = performance.now() + timeout; !document.querySelector(".transport[data-moving=false]"); ) {
      if (performance.now() > end) throw new Error("playback does not stop");
      await new Promise((later) => setTimeout(later, 15));
    }
  }, timeout);
}

/** Opens the page and waits for its cluster. With `instant`, typed commands run straight to their end. */
export async function open(page: Page, { lang = "en", instant = false } = {}): Promise<void> {
  await page.addInitScript(
    (choices) => {
      if (window !== window.top) return;
      localStorage.setItem("howdah.lang", choices.lang);
      if (choices.instant) localStorage.setItem("howdah.speed", "instant");
    },
    { lang, instant },
  );
  await page.goto("./");
  await rested(page);
}

/** Makes typed commands run straight to their end. */
export const beInstant = (page: Page): Promise<unknown> =>
  page.getByRole("combobox", { name: "Speed" }).selectOption("Instant");

/** Waits until all of the engine has arrived, and has taken the place of its first parts. */
export const whole = (page: Page): Promise<void> =>
  expect(page.locator("html")).toHaveAttribute("data-engine", /whole|warm/, { timeout: 30_000 });

/** Waits for the end of the warm-up, which a Java source sets off. */
export const warm = (page: Page): Promise<void> =>
  expect(page.locator("html")).toHaveAttribute("data-engine", "warm", { timeout: 30_000 });

/** Keeps the page's own fetches of the rest waiting, until the function that it gives is called. */
export async function holdRest(page: Page): Promise<() => Promise<void>> {
  await page.addInitScript(() => {
    const [fetchNow, released] = [fetch, new Promise((release) => addEventListener("release", release))];
    window.fetch = (...request) =>
      /engine-[1-9]/.test(String(request[0])) ? released.then(() => fetchNow(...request)) : fetchNow(...request);
  });
  return () => page.evaluate(() => void dispatchEvent(new Event("release")));
}

/** Identifies the moment on screen. */
export const position = (page: Page): Promise<string | null> => transport(page).getAttribute("data-position");

/** Presses a playback key, with the focus outside the editor and the terminal. */
export async function press(page: Page, key: string, timeout?: number): Promise<void> {
  await page.evaluate(() => (document.activeElement as HTMLElement | null)?.blur());
  await page.keyboard.press(key);
  await rested(page, timeout);
}

export const step = (page: Page): Promise<void> => press(page, "ArrowRight");
export const stepBack = (page: Page): Promise<void> => press(page, "ArrowLeft");
export const toEnd = (page: Page, timeout?: number): Promise<void> => press(page, "End", timeout);

/** Steps forward until the caption matches. */
export async function stepTo(page: Page, wanted: RegExp, mostSteps = 200): Promise<void> {
  for (let steps = 0; steps < mostSteps && !wanted.test(await caption(page).innerText()); steps++) await step(page);
  await expect(caption(page)).toContainText(wanted);
}

/** Enters commands at the terminal, which starts playing them. */
export async function type(page: Page, commands: string): Promise<void> {
  const field = terminal(page).locator("textarea");
  await field.fill(commands);
  await field.press("Enter");
}

/** Enters commands and waits for their end. The page must have been opened with `instant`. */
export async function run(page: Page, commands: string, timeout?: number): Promise<void> {
  await type(page, commands);
  await rested(page, timeout);
}

export async function showView(page: Page, name: string): Promise<void> {
  await page.locator(".stage > .tabs").getByRole("button", { name, exact: true }).click();
}

/** The lines that commands have printed on standard output. */
export const printed = (page: Page): Promise<string[]> => terminal(page).locator(".stdout").allTextContents();

/** Clears the terminal and runs commands. Gives the lines that they print. */
export async function output(page: Page, commands: string, timeout?: number): Promise<string[]> {
  await run(page, `clear; ${commands}`, timeout);
  return printed(page);
}

/** Waits until the latest change has been written to the browser's storage, or refused by it. */
export async function saved(page: Page, timeout?: number): Promise<void> {
  await rested(page, timeout);
  await expect(page.locator(".masthead .workspace")).toHaveAttribute("data-saving", "false", { timeout });
}

export async function reload(page: Page): Promise<void> {
  await saved(page);
  await page.reload();
  await rested(page);
}

export async function startCluster(page: Page, nodes: number, racks: number): Promise<void> {
  await page.getByTitle("Start a cluster of another size").click();
  await page.getByRole("spinbutton", { name: "Nodes" }).fill(String(nodes));
  await page.getByRole("spinbutton", { name: "Racks" }).fill(String(racks));
  await button(page, "Start the cluster").click();
  await expect(page.getByTitle("Start a cluster of another size")).toContainText(`${racks} rack`);
  await rested(page);
}

export const openWorkspaceDialog = (page: Page): Promise<void> => page.locator(".masthead .workspace").click();

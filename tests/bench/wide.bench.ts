// Every feature at two sizes, on the command line and on the page. The cases are in wide/.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import type { Page } from "@playwright/test";
import { expect, test } from "../browser/fixture";
import { printed, rested, run, saved } from "../browser/page";
import { reportText } from "./measure";
import { openWhole, peakMemory, timedCommands } from "./stopwatch";
import type { Group } from "./wide/case";
import { largeFile, manyFiles, session } from "./wide/hdfs";
import { functions, plans, statements } from "./wide/hive";
import { java } from "./wide/java";
import { language, tools } from "./wide/unix";

const [SAVING, OPENING, WHOLE] = ["Saving all that", "Opening it again", "All of these"];
const NATIVE_RUNS = 3;
const PAUSE = "echo; echo paused; read -r";

/** By the name of the case. */
type Figures = Map<string, { ms?: number; MB?: number }>;

const words = (text: string | number) => String(text).trim().split(/\s+/).join(" ");

async function milliseconds(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** The process's peak since the last call. Only Linux tells. */
function peakMegabytes(pid?: number): number | undefined {
  if (!existsSync(`/proc/${pid}/status`)) return undefined;
  const kilobytes = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1];
  writeFileSync(`/proc/${pid}/clear_refs`, "5");
  return Number(kilobytes) / 1000;
}

async function onCommandLine(howdah: string, group: Group, n: number): Promise<Figures> {
  const figures: Figures = new Map();
  const cases = group.cases(n);
  const [script, workspace] = [test.info().outputPath(`${n}.sh`), test.info().outputPath(`${n}.howdah`)];
  writeFileSync(script, [group.setUp(n), ...cases.map(([, commands]) => commands), ":"].join(`\n${PAUSE}\n`));
  rmSync(workspace, { force: true });
  const child = spawn(howdah, ["--python", "python3", "--workspace", workspace, script], { stdio: "pipe" });
  child.stderr.resume();
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const untilPause = async (): Promise<string> => {
    const { value, done } = await lines.next();
    return done || value === "paused" ? "" : `${value} ${await untilPause()}`;
  };
  try {
    await untilPause();
    peakMegabytes(child.pid);
    for (const [name, , answer] of cases) {
      let output = "";
      // The child may get well into a short case before this process runs again, so the clock starts first.
      const ms = await milliseconds(async () => {
        child.stdin.write("\n");
        output = await untilPause();
      });
      expect.soft(words(output), name).toBe(words(answer));
      figures.set(name, { ms, MB: peakMegabytes(child.pid) });
    }
  } finally {
    child.stdin.end();
  }
  figures.set(SAVING, { ms: await milliseconds(() => once(child, "exit")) });
  const reopen = () => execFileSync(howdah, ["--workspace", workspace, "-c", "hdfs dfs -test -d /"]);
  return figures.set(OPENING, { ms: await milliseconds(reopen) });
}

/** The shortest cases take a few milliseconds, which one pause of the machine would double. */
async function bestOnCommandLine(howdah: string, group: Group, n: number): Promise<Figures> {
  const figures = await onCommandLine(howdah, group, n);
  for (let again = 1; again < NATIVE_RUNS; again++) {
    for (const [name, figure] of await onCommandLine(howdah, group, n)) {
      if (Number(figure.ms) < Number(figures.get(name)?.ms)) figures.set(name, figure);
    }
  }
  return figures;
}

async function onPage(page: Page, group: Group, n: number): Promise<Figures> {
  const figures: Figures = new Map();
  await openWhole(page);
  await run(page, group.setUp(n), 300_000);
  for (const [name, commands, answer] of group.cases(n)) {
    const { seconds } = await timedCommands(page, `clear; ${commands}`);
    expect.soft(words((await printed(page)).join(" ")), name).toBe(words(answer));
    figures.set(name, { ms: seconds * 1000 });
  }
  figures.set(WHOLE, { MB: (await peakMemory(page)) / 1e6 });
  await saved(page);
  figures.set(SAVING, { ms: await milliseconds(() => run(page, "touch more").then(() => saved(page))) });
  return figures.set(OPENING, { ms: await milliseconds(() => page.reload().then(() => rested(page))) });
}

/** Such as `12 → 130 ms (10.8×), 30 → 45 MB (1.5×)`. */
function growth(name: string, [small, large]: Figures[]): string {
  const units = (["ms", "MB"] as const).flatMap((unit) => {
    const [from, to] = [small?.get(name)?.[unit], large?.get(name)?.[unit]];
    return from && to ? [`${from.toFixed()} → ${to.toFixed()} ${unit} (${(to / from).toFixed(1)}×)`] : [];
  });
  return units.join(", ") || "none";
}

for (const group of [manyFiles, largeFile, tools, language, functions, plans, statements, java, session]) {
  test.describe
    .serial(group.name, () => {
      const [native, paged]: [Figures[], Figures[]] = [[], []];
      for (const n of [group.n, group.n * 10]) {
        test(`${n} ${group.name}`, async ({ page, howdah }) => {
          native.push(await bestOnCommandLine(howdah, group, n));
          paged.push(await onPage(page, group, n));
          if (n === group.n) return;
          reportText(`**${group.n.toLocaleString("en-US")} ${group.name}, then ten times that**`, "Command line; page");
          for (const name of paged[0]?.keys() ?? [])
            reportText(name, `${growth(name, native)}; ${growth(name, paged)}`);
        });
      }
    });
}

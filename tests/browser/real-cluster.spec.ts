import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { downloaded } from "./desk";
import { expect, test } from "./fixture";
import { beInstant, button, openWorkspaceDialog, reload, rested } from "./page";
import { countWords, expectOutput, visit } from "./paths";

test("the project for a real cluster holds what was done before a reload", async ({ page }) => {
  await visit(page, "./");
  await countWords(page);
  await reload(page);
  await openWorkspaceDialog(page);
  const zip = test.info().outputPath("project.zip");
  writeFileSync(zip, await downloaded(page, "Take it to a real cluster", "howdah-project.zip"));
  const read = "import sys, zipfile; print(zipfile.ZipFile(sys.argv[1]).read('howdah-project/run.sh').decode())";
  const script = execFileSync("python3", ["-c", read, zip]).toString();
  expect(script).toContain('hdfs dfs -put words.txt\nhadoop jar "$(examples_jar)" wordcount');

  await button(page, "Close").click();
  await rested(page);
  await beInstant(page);
  await expectOutput(page, "ls /tmp | grep -c howdah", ["0"]);
});

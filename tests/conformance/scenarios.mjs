// Finds the conformance scenarios and traces them with th08-tool.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const compactCorpus = join(root, "tests/conformance/scenarios");
export const fullCorpus = join(process.env.TH08_TEST_DATA ?? join(root, "../shared"), "conformance");
export const ROWS_PER_DIGEST = 100;

export const toolPath = process.env.TH08_TOOL ?? join(root, "build/native/th08-tool");

export function scenariosIn(corpus) {
  return existsSync(corpus) ? readdirSync(corpus).filter((name) => /^\d+-/.test(name)) : [];
}

export function runTool(args, tool = toolPath) {
  const [command, ...rest] = tool.endsWith(".js") ? [process.execPath, tool] : [tool];
  const result = spawnSync(command, [...rest, ...args], { encoding: "utf8", maxBuffer: 500e6 });
  if (result.error) throw result.error;
  return result;
}

export function lines(text) {
  return text.split("\n").filter(Boolean);
}

export function traceOf(folder, options = [], tool = toolPath) {
  const result = runTool(["trace", "--data", folder, join(folder, "input.rpy"), ...options], tool);
  return { rows: lines(result.stdout), status: result.status, messages: result.stderr };
}

export function recordedRows(folder, file = "trace.tsv.gz") {
  return lines(gunzipSync(readFileSync(join(folder, file))).toString());
}

// The header is row 0, so the first digest covers it too.
export function digestsOf(rows) {
  const digests = [];
  for (let first = 0; first < rows.length; first += ROWS_PER_DIGEST) {
    const block = rows.slice(first, first + ROWS_PER_DIGEST).join("\n");
    digests.push(createHash("sha256").update(block).digest("hex").slice(0, 16));
  }
  return digests;
}

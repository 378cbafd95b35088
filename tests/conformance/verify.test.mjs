// th08-tool verify and bench, as an owner would run them.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import { compactCorpus, runTool, traceOf } from "./scenarios.mjs";

const twoStages = join(compactCorpus, "90-mixed-stages-1-2");
const replayOf = (folder) => join(folder, "input.rpy");
const scratch = mkdtempSync(join(tmpdir(), "th08 verify "));
after(() => rmSync(scratch, { recursive: true }));

test("each stage's scores and carried counters are reported", () => {
  const { status, stdout } = runTool(["verify", "--json", "--data", twoStages, replayOf(twoStages)]);
  assert.equal(status, 0);
  const [{ ok, stages }] = JSON.parse(stdout);
  assert.ok(ok);
  assert.deepEqual(stages.map(({ stage }) => stage), [0, 1]);
  for (const stage of stages) assert.equal(stage.reached_score, stage.recorded_score);
  assert.equal(stages[0].carried.graze.reached, stages[0].carried.graze.recorded);
});

test("a replay of other data is out of sync", () => {
  const [data, other] = ["07-shot-basic", "08-shot-kill"].map((name) => join(compactCorpus, name));
  const { status, stdout, stderr } = runTool(["verify", "--data", data, replayOf(other)]);
  assert.equal(status, 1);
  assert.match(stdout, /OUT OF SYNC[^]*DIFFERS/);
  assert.match(stderr, /1 of 1 replays/);
});

test("with no replay named, the folder's are played, and a broken one does not stop the rest", () => {
  copyFileSync(join(twoStages, "th08.dat"), join(scratch, "TH08.DAT"));
  assert.match(runTool(["verify", "--data", scratch]).stderr, /found no \.rpy/);
  mkdirSync(join(scratch, "Replay"));
  writeFileSync(join(scratch, "Replay/Broken one.rpy"), "T8RP");
  writeFileSync(join(scratch, "Replay/notes.txt"), "");
  copyFileSync(replayOf(twoStages), join(scratch, "Replay/TH8_01.RPY"));
  const { status, stdout } = runTool(["verify", "--json", "--data", scratch]);
  assert.equal(status, 1);
  assert.deepEqual(JSON.parse(stdout).map(({ ok, error }) => [ok, Boolean(error)]), [[false, true], [true, false]]);
});

test("the fingerprint is the published recipe applied to the trace", () => {
  const [header, ...rows] = traceOf(twoStages).rows.map((row) => row.split("\t").slice(0, 25));
  const floatFields = ["deaths", "lives", "bombs", "power", "x", "y", "z"];
  const schema = {
    boundary: "playback-control entry, after gameplay calculation",
    fields: header,
    floatFields,
    rngGeneration: "Generations since GameManager::OnUpdate entry for the first input frame; raw initial counter retained in completion metadata",
    stageIndexes: ["Stage 1", "Stage 2", "Stage 3", "Stage 4A", "Stage 4B", "Stage 5", "Final A", "Final B", "Extra"],
    version: 4,
  };
  const words = rows.flatMap((row) => row.map((value, i) => parseInt(value, floatFields.includes(header[i]) ? 16 : 10)));
  const expected = createHash("sha256").update(`${JSON.stringify(schema)}\n`).update(new Uint32Array(words)).digest("hex");
  const { stdout } = runTool(["verify", "--fingerprint", "--data", twoStages, replayOf(twoStages)]);
  assert.ok(stdout.includes(`${rows.length} frames, fingerprint ${expected}`), stdout);
});

test("bench gives its figures as JSON", () => {
  const figures = JSON.parse(runTool(["bench", "--json", "--data", twoStages, replayOf(twoStages)]).stdout);
  assert.equal(figures.frames, traceOf(twoStages).rows.length - 1);
  for (const key of ["tick_ns", "draw_ns", "draw_calls"]) assert.ok(figures[key] > 0, key);
});

// Prints the points that Hydro gives a program that always answers YES, for each problem folder.
// Hydro's own code finds the subtasks and gives each case its points. Its judge cannot be installed
// alone, so they are added up here.

import { readdirSync, readFileSync } from "fs";
import { normalizeSubtasks, readSubtasksFromFiles } from "@hydrooj/utils/lib/common";

function points(folder: string): number {
  const read = (name: string): string => readFileSync(`${folder}/${name}`, "utf8");
  const config = JSON.parse(read("config.yaml"));
  let subtasks = config.cases ? [{ cases: config.cases, type: "sum" }] : config.subtasks;
  if (!subtasks?.some((subtask: { cases?: unknown }) => subtask.cases)) {
    subtasks = readSubtasksFromFiles(readdirSync(folder), config);
  }
  const failed = new Set<number>();
  let total = 0;
  for (const subtask of normalizeSubtasks(subtasks, (name) => name)) {
    const isRight = subtask.cases.map((test) => read(test.output).trim() === "YES");
    const scores = subtask.cases.map((test, index) => (isRight[index] ? test.score : 0));
    const isBlocked = subtask.if.some((id) => failed.has(id));
    if (isBlocked || isRight.includes(false)) failed.add(subtask.id);
    if (isBlocked) continue;
    if (subtask.type === "min") total += Math.min(subtask.score, ...scores);
    if (subtask.type === "max") total += Math.max(...scores);
    if (subtask.type === "sum") total += scores.reduce((sum, score) => sum + score);
  }
  return total;
}

for (const folder of process.argv.slice(2)) console.log(points(folder));

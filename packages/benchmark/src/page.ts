import { type BenchmarkOptions, runBenchmark } from "./index.js";
import { formatRow } from "./Row.js";

function print(line: string): void {
  console.log(line);
  document.querySelector("pre")?.append(`${line}\n`);
}

const suite = (new URLSearchParams(location.search).get("suite") ?? "frames") as BenchmarkOptions["suite"];

runBenchmark({ suite, onStart: print, onRow: (row) => print(formatRow(row)) }).then(
  () => print("DONE"),
  (error) => print(`DONE with an error: ${error}`),
);

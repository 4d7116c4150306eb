import { Bench } from "./Bench.js";
import type { Row } from "./Row.js";
import { SUITES } from "./suites.js";

export type { Row };

export interface BenchmarkOptions {
  suite?: keyof typeof SUITES;
  /** Aborting it rejects the run. */
  signal?: AbortSignal;
  /** Called with the GPU's name, before any row. */
  onStart?(renderer: string): void;
  onRow?(row: Row): void;
}

/** Times the pack against its peers on this GPU, on a canvas of its own. */
export async function runBenchmark(options: BenchmarkOptions = {}): Promise<{ renderer: string; rows: Row[] }> {
  const { suite = "quick", signal, onStart, onRow } = options;
  if (!Object.hasOwn(SUITES, suite)) throw new RangeError(`No suite "${suite}": use ${Object.keys(SUITES).join(", ")}`);
  const { rounds, blockMs, parts } = SUITES[suite];
  const bench = new Bench({ rounds, blockMs, signal });
  const rows: Row[] = [];
  try {
    onStart?.(bench.rendererName);
    for (const [format, ...allCases] of parts) {
      bench.setFormat(format);
      for (const cases of allCases) {
        for await (const row of cases(bench)) {
          rows.push(row);
          onRow?.(row);
        }
      }
    }
    return { renderer: bench.rendererName, rows };
  } finally {
    bench.dispose();
  }
}

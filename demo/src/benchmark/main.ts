import { type BenchmarkOptions, runBenchmark } from "three-screenfx-benchmark";
import { find } from "../site/find";
import { requireWebGl2 } from "../site/requireWebGl2";
import { Chart } from "./Chart";
import "./benchmark.css";

const SOFTWARE = /SwiftShader|llvmpipe|Basic Render/i;

const [run, stop] = [find<HTMLButtonElement>("#run"), find<HTMLButtonElement>("#stop")];
const status = find("[role=status]");

function setRunning(running: boolean): void {
  run.disabled = running;
  stop.disabled = !running;
  // A disabled button drops the keyboard's place.
  (running ? stop : run).focus({ preventScroll: true });
}

async function measure(): Promise<void> {
  const stopper = new AbortController();
  const chart = new Chart(find("#results"));
  stop.onclick = () => stopper.abort();
  setRunning(true);
  try {
    const { renderer, rows } = await runBenchmark({
      suite: (new URLSearchParams(location.search).get("suite") ?? "quick") as BenchmarkOptions["suite"],
      signal: stopper.signal,
      onStart: (name) => status.replaceChildren(`Measuring on ${name}…`),
      onRow: (row) => chart.add(row),
    });
    const caveat = SOFTWARE.test(renderer)
      ? " That is a software renderer, so these times say little about a GPU."
      : "";
    status.textContent = `Measured ${rows.length} cases on ${renderer}.${caveat}`;
  } catch (error) {
    status.textContent = stopper.signal.aborted ? "Stopped." : `The benchmark failed: ${(error as Error).message}`;
  }
  setRunning(false);
}

if (requireWebGl2(find("main"))) run.onclick = measure;

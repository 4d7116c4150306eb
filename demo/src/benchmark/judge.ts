import type { Row } from "three-screenfx-benchmark";

/** What a row shows, in a few words. */
export interface Verdict {
  text: string;
  side: "faster" | "slower" | "neither";
}

/** Two timings of the same work can differ by this share of it, on a machine that has other things to do. */
const NOISE_SHARE = 0.1;
const LEAST_NOISE_MS = 0.03;

/** Names a winner only by more than the noise, and gives a ratio only of times that both stand clear of it. */
export function judge({ frame = 0, ours, copy, peer }: Row): Verdict {
  // An added time is the difference of two whole frames, so it carries the noise of a whole frame.
  const noise = Math.max(NOISE_SHARE * (frame + Math.max(ours, peer?.ms ?? 0)), LEAST_NOISE_MS);
  if (!peer) {
    return { text: ours > noise ? `${(ours / copy).toFixed(1)}× a copy` : "too small to measure", side: "neither" };
  }
  if (Math.abs(ours - peer.ms) <= noise) return { text: "too close to call", side: "neither" };
  const side = ours < peer.ms ? "faster" : "slower";
  const [less, more] = [Math.min(ours, peer.ms), Math.max(ours, peer.ms)];
  const isClear = less > Math.max(NOISE_SHARE * frame, LEAST_NOISE_MS);
  return { text: isClear ? `${(more / less).toFixed(1)}× ${side}` : side, side };
}

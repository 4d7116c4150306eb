/** One comparison. Times are milliseconds a frame, and errors are PSNR against the exact result. */
export interface Row {
  group: string;
  name: string;
  /** If given, the time of the game's own frame. `ours` and the peer's time are then what is added to it. */
  frame?: number;
  ours: number;
  /** A plain copy of the same buffer to the screen: the least that any pass can cost. */
  copy: number;
  decibels?: number;
  peer?: { name: string; ms: number; decibels?: number };
  /** For a blur: the fastest peer at each quality, where each is closer to the exact result than the one before. */
  curve?: { ms: number; decibels: number }[];
}

/** A ratio to a shorter time than this means nothing. */
const NOISE_MS = 0.03;

export function formatRow({ group, name, frame, ours, copy, decibels, peer, curve }: Row): string {
  const figure = (ms: number, error?: number): string =>
    `${ms.toFixed(3)} ms${error ? `, ${error.toFixed(1)} dB` : ""}`;
  const cells = [group, name, figure(ours, decibels), `${(ours / copy).toFixed(2)}x a copy of ${figure(copy)}`];
  if (frame) cells.push(`a frame of ${figure(frame)}`);
  const ratio = peer && ours > NOISE_MS ? `, ${(peer.ms / ours).toFixed(2)}x ours` : "";
  if (peer) cells.push(`${peer.name}: ${figure(peer.ms, peer.decibels)}${ratio}`);
  if (curve) cells.push(`peers: ${curve.map((point) => figure(point.ms, point.decibels)).join("; ")}`);
  return cells.join(" | ");
}

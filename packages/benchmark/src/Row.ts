/** One comparison. Times are milliseconds a frame, and errors are PSNR against the exact result. */
export interface Row {
  group: string;
  name: string;
  ours: number;
  /** A plain copy of the same buffer to the screen: the least that any pass can cost. */
  copy: number;
  decibels?: number;
  peer?: { name: string; ms: number; decibels?: number };
}

export function formatRow({ group, name, ours, copy, decibels, peer }: Row): string {
  const figure = (ms: number, error?: number): string =>
    `${ms.toFixed(3)} ms${error ? `, ${error.toFixed(1)} dB` : ""}`;
  const cells = [group, name, figure(ours, decibels), `${(ours / copy).toFixed(2)}x a copy of ${figure(copy)}`];
  if (peer) cells.push(`${peer.name}: ${figure(peer.ms, peer.decibels)}, ${(peer.ms / ours).toFixed(2)}x ours`);
  return cells.join(" | ");
}

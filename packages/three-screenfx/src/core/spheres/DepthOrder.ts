/** Ranks numbered things by distance, nearest first. Among equally distant ones, the later comes first. */
export class DepthOrder {
  /** Set these, and call `sort`. */
  distances = new Float64Array();
  /** The thing at each rank. It stays from the last frame, which is nearly right for the next. */
  order: number[] = [];
  /** The rank of each thing. */
  readonly ranks: number[] = [];
  readonly #compare = (a: number, b: number): number => this.distances[a] - this.distances[b] || b - a;

  resize(count: number): void {
    if (count === this.order.length) return;
    this.distances = new Float64Array(count);
    this.order = Array.from({ length: count }, (_, index) => index);
  }

  sort(): void {
    const { order, ranks } = this;
    // Sorting makes garbage, even when nothing moves.
    let rank = 1;
    while (rank < order.length && this.#compare(order[rank - 1], order[rank]) < 0) rank++;
    if (rank < order.length) order.sort(this.#compare);
    for (rank = 0; rank < order.length; rank++) ranks[order[rank]] = rank;
  }
}

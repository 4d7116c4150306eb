/** A set that is cheap to change, and that gives its members as an array that later changes leave alone. */
export class Members<Member> {
  readonly #set = new Set<Member>();
  #list: readonly Member[] | null = [];

  get size(): number {
    return this.#set.size;
  }

  /** In the order added. */
  get list(): readonly Member[] {
    this.#list ??= [...this.#set];
    return this.#list;
  }

  has(member: Member): boolean {
    return this.#set.has(member);
  }

  add(member: Member): void {
    this.#set.add(member);
    this.#list = null;
  }

  /** Returns whether it was a member. */
  delete(member: Member): boolean {
    if (this.#set.has(member)) this.#list = null;
    return this.#set.delete(member);
  }
}

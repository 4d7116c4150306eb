import { DepthSlot } from "../depth/DepthSlot.js";
import type { Frame } from "../Frame.js";
import type { Target } from "../Placement.js";
import type { Region } from "../Region.js";
import { StageEffect } from "../StageEffect.js";
import { NO_LIMITS } from "./Limits.js";
import { type Row, type RowWriter, SphereTable } from "./SphereTable.js";

/** A barrier or a blast. */
export interface Member extends Row {
  readonly target: Target | null;
  /** Whether it may draw in the coming frame. @internal */
  readonly mayShow: boolean;
  /** Whether it has changed since the last call. @internal */
  pollChanges(): boolean;
}

const mayShow = (member: Member): boolean => member.mayShow;
const readsDepth = (member: Member): boolean => member.target !== null && member.mayShow;

/** The base of an effect that draws any number of spheres, which nearer objects hide. */
export abstract class SphereEffect<Item extends Member> extends StageEffect {
  /** @internal */
  limits = NO_LIMITS;
  declare occlusion: boolean;
  /** @internal */
  protected readonly members = new Set<Item>();
  /** @internal */
  protected abstract readonly table: SphereTable<Item>;
  readonly #depth = this.bindSlot("occlusion", new DepthSlot());
  #list: readonly Item[] | null = null;

  get active(): boolean {
    return this.list.some(mayShow);
  }

  override get usesDepth(): boolean {
    return this.occlusion;
  }

  override get needsDepthNow(): boolean {
    return this.occlusion && this.list.some(readsDepth);
  }

  /** @internal */
  override get depthTarget(): Target | null {
    return this.table.farthest?.target ?? null;
  }

  /** The members in the order added, as an array that later changes leave alone. @internal */
  protected get list(): readonly Item[] {
    this.#list ??= [...this.members];
    return this.#list;
  }

  /** `width` is the chunk's `ROW_WIDTH`. @internal */
  protected createTable(width: number, writeRow: RowWriter<Item>): SphereTable<Item> {
    const table = new SphereTable(width, writeRow);
    this.bindUniforms(table.uniforms);
    return table;
  }

  /** Adds a member, or takes it out. Returns whether that changed anything. @internal */
  protected setMember(item: Item, isMember: boolean): boolean {
    if (this.members.has(item) === isMember) return false;
    if (isMember) this.members.add(item);
    else this.members.delete(item);
    // No frame will do this, since the effect is now idle.
    if (this.members.size === 0) this.table.clear();
    this.#list = null;
    this.requestRedraw();
    return true;
  }

  /** @internal */
  override pollChanges(): boolean {
    const { list } = this;
    let changed = super.pollChanges();
    for (let index = 0; index < list.length; index++) if (list[index].pollChanges()) changed = true;
    return changed;
  }

  override warmUp(frame: Frame): void {
    this.#depth.release();
    super.warmUp(frame);
  }

  protected override locate(region: Region): void {
    this.table.locate(this.list, this.view, region, this.depthRange);
  }

  protected override prepare(frame: Frame): void {
    this.#depth.bind(frame.renderer, frame.depth, this.needsDepthNow ? this.view.camera : null);
    this.table.fill(frame, this.view, this.region);
  }

  override dispose(): void {
    super.dispose();
    this.table.dispose();
  }
}

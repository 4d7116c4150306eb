// How barriers are laid out for `barrier.glsl`.

/** The view is cut into this many tiles each way, and each tile has a bit for every barrier that touches it. */
export const TILES = 64;
/** A tile's texel is two 32-bit words, so one page of tiles serves this many barriers. */
export const PAGE = 64;
/** A ripple changes a pixel up to three times, so two of a second each keep any one pixel within three flashes a second. */
export const RIPPLES = 2;
export const RIPPLE_SECONDS = 1;
/** Texels in a barrier's row: its disc, its colour, its depth, and then one for each ripple. */
export const ROW = 3 + RIPPLES;
export const MAX_CAPACITY = 1024;

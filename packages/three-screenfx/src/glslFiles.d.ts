declare module "*.glsl" {
  const chunk: import("./core/Chunk.js").Chunk;
  export default chunk;
}

// Things to put in a scene, and ways to find them in a picture.
import type { SMAAEffect } from "postprocessing";
import * as THREE from "three";

/** An unlit rectangle that faces +z. */
export function panel(color, [x, y, z], width, height = width) {
  const mesh = new THREE.Mesh(new THREE.PlaneGeometry(width, height), new THREE.MeshBasicMaterial({ color }));
  mesh.position.set(x, y, z);
  return mesh;
}

export function sceneOf(background, ...objects) {
  const scene = Object.assign(new THREE.Scene(), { background: new THREE.Color(background) });
  for (const object of objects) scene.add(object);
  return scene;
}

/** A canvas that `paint` has drawn on. */
export function canvasOf(size: number, paint: (context: CanvasRenderingContext2D, size: number) => void) {
  const canvas = Object.assign(document.createElement("canvas"), { width: size, height: size });
  paint(canvas.getContext("2d"), size);
  return canvas;
}

/** Accepts pixels whose channels are each within `tolerance` of those given. */
export const near =
  (color, tolerance = 1) =>
  (pixel) =>
    color.every((byte, channel) => Math.abs(pixel[channel] - byte) <= tolerance);

/** Resolves when SMAA's lookup images have been decoded. */
export const loaded = (smaa) =>
  new Promise<SMAAEffect>((resolve) => smaa.addEventListener("load", () => resolve(smaa)));

import { Stage } from "../../demo/src/playground/stage/Stage";

/** Drawn larger and shrunk, which smooths what the effects squeeze. */
const SUPERSAMPLING = 1.5;

/** The playground's stage, on a clock that moves only when a frame is taken. */
export class Studio {
  stage = new Stage();
  fx = this.stage.fx;
  caption = "";
  headline = "";
  context: CanvasRenderingContext2D;

  constructor(width: number, height: number) {
    this.stage.animate = true;
    this.stage.resize(width, height, SUPERSAMPLING);
    this.zoom(1.2);
    this.fx.reducedMotion = false;
    this.fx.portal.effect.source = this.stage.worlds.grove;
    this.fx.portal.effect.rim = 0.11;
    this.fx.iris.effect.color = this.fx.wipe.effect.color = "#1a1233";
    this.context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  }

  zoom(zoom: number) {
    this.stage.camera.zoom = zoom;
    this.stage.camera.updateProjectionMatrix();
  }

  addShield() {
    return this.fx.barriers.add({ target: this.stage.hero, worldRadius: 1.6, color: "#5fdcff", cells: 14 });
  }

  /** The point at this offset from the hero's chest. */
  nearHero(x: number, y: number, z: number) {
    return this.stage.hero.clone().add({ x, y, z });
  }

  /** Moves on by some seconds, and returns the picture as a PNG data URL. */
  take(seconds: number) {
    const { stage, context } = this;
    stage.redraw();
    stage.step(seconds);
    const { width, height } = context.canvas;
    context.imageSmoothingQuality = "high";
    context.drawImage(stage.canvas, 0, 0, width, height);
    context.textBaseline = "middle";
    context.textAlign = "center";
    if (this.headline) this.#write(this.headline, `700 ${height / 9}px sans-serif`, height * 0.3, height / 5);
    if (this.caption) this.#write(this.caption, "700 16px monospace", height - 26, 30);
    return context.canvas.toDataURL();
  }

  #write(text, font, y, height) {
    const { context } = this;
    const x = context.canvas.width / 2;
    context.font = font;
    const width = context.measureText(text).width + height;
    context.beginPath();
    context.roundRect(x - width / 2, y - height / 2, width, height, height / 3);
    context.fillStyle = "#151726e6";
    context.fill();
    context.fillStyle = "#fff";
    context.fillText(text, x, y);
  }
}

import { RenderPass } from "postprocessing";
import { Camera, Scene, SRGBColorSpace, type Texture } from "three";

/** Fills the frame with an image or a video, fitted as CSS `cover`. */
export class PicturePass extends RenderPass {
  constructor() {
    super(new Scene(), new Camera());
  }

  show(texture: Texture | null, aspect: number): void {
    this.enabled = texture !== null;
    if (!texture) return;
    if (this.scene.background !== texture) {
      Object.assign(texture, { colorSpace: SRGBColorSpace, premultiplyAlpha: true, needsUpdate: true });
      texture.center.set(0.5, 0.5);
      this.scene.background = texture;
    }
    const stretch = (aspect * texture.height) / texture.width;
    texture.repeat.set(Math.min(stretch, 1), Math.min(1 / stretch, 1));
  }
}

import { CanvasTexture, type Texture, VideoTexture } from "three";

/** A visitor's image or video, ready to draw. */
export interface Picture {
  texture: Texture;
  dispose(): void;
}

/** The longer side at which a drawing is rasterised, and past which a photograph is shrunk. */
const DRAWING_SIDE = 2048;
const LONGEST_SIDE = 4096;

/** A canvas applies EXIF rotation, rasterises SVG and shrinks to what the GPU takes, all in one draw. */
function fromImage(image: HTMLImageElement, file: File, maxSide: number): Picture {
  const side = Math.max(image.naturalWidth, image.naturalHeight);
  if (side === 0) throw new Error("it has no width or height");
  const scale = Math.min(file.type === "image/svg+xml" ? DRAWING_SIDE : side, LONGEST_SIDE, maxSide) / side;
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(image.naturalWidth * scale);
  canvas.height = Math.ceil(image.naturalHeight * scale);
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  // Throws here, and not in every frame, for an SVG whose pixels the browser keeps from scripts.
  context.getImageData(0, 0, 1, 1);
  const texture = new CanvasTexture(canvas);
  return { texture, dispose: () => texture.dispose() };
}

async function fromVideo(address: string, file: File, maxSide: number): Promise<Picture> {
  const video = Object.assign(document.createElement("video"), { muted: true, loop: true, playsInline: true });
  const kind = file.type.match(/^(image|video)\//)?.[1];
  await new Promise((resolve, reject) => {
    const cause = kind ? `the ${kind} is damaged, or in a format this browser lacks` : "it is not an image or a video";
    video.onloadedmetadata = resolve;
    video.onerror = () => reject(new Error(cause));
    video.src = address;
  });
  const side = Math.max(video.videoWidth, video.videoHeight);
  if (side === 0) throw new Error("it has no picture that this browser can play");
  if (side > maxSide) throw new Error(`it is ${side} pixels across, and this GPU takes ${maxSide}`);
  await video.play();
  const texture = new VideoTexture(video);
  const dispose = (): void => {
    texture.dispose();
    video.removeAttribute("src");
    video.load();
    URL.revokeObjectURL(address);
  };
  return { texture, dispose };
}

/** Reads a file by what it holds, whatever its name says. Rejects with the cause, to complete "could not be read: …". */
export async function readPicture(file: File, maxSide: number): Promise<Picture> {
  if (file.size === 0) throw new Error("it is empty");
  const address = URL.createObjectURL(file);
  const image = new Image();
  const isImage = await new Promise((resolve) => {
    Object.assign(image, { onload: () => resolve(true), onerror: () => resolve(false), src: address });
  });
  if (isImage) {
    URL.revokeObjectURL(address);
    return fromImage(image, file, maxSide);
  }
  return fromVideo(address, file, maxSide).catch((error) => {
    URL.revokeObjectURL(address);
    throw error;
  });
}

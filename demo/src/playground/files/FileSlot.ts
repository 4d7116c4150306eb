import { OWN_FILE, type PictureChoice } from "../settings/Choice";
import type { Setting } from "../settings/Setting";
import { type Picture, readPicture } from "./readPicture";

/** Puts a visitor's file into one setting. The file before it stays until the new one has been read. */
export class FileSlot {
  #picture: Picture | null = null;
  #latest: File | null = null;

  constructor(
    readonly setting: Setting,
    readonly maxSide: number,
  ) {}

  /** Resolves to whether the setting now shows a video. */
  async load(file: File): Promise<boolean> {
    this.#latest = file;
    const picture = await readPicture(file, this.maxSide).catch((cause) => {
      throw new Error(`“${file.name}” could not be read: ${cause.message}`, { cause });
    });
    // A small file can overtake a large one that was given before it.
    if (this.#latest !== file) {
      picture.dispose();
      return false;
    }
    (this.setting.field as PictureChoice).options.set(OWN_FILE, { value: picture.texture, code: picture.code });
    this.setting.value = OWN_FILE;
    this.#picture?.dispose();
    this.#picture = picture;
    return "isVideoTexture" in picture.texture;
  }
}

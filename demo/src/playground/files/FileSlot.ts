import { fileStandIn } from "../code/standIns";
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
    const isVideo = "isVideoTexture" in picture.texture;
    const code = this.setting.property;
    const option = { value: picture.texture, code, standIn: fileStandIn(code, file.name, isVideo) };
    (this.setting.field as PictureChoice).options.set(OWN_FILE, option);
    this.setting.value = OWN_FILE;
    this.#picture?.dispose();
    this.#picture = picture;
    return isVideo;
  }
}

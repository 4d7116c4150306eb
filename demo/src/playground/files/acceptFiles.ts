import { element } from "../../site/element";
import type { Messages } from "../page/Messages";
import { PictureChoice } from "../settings/Choice";
import type { Setting } from "../settings/Setting";
import type { Stage } from "../stage/Stage";
import { FileSlot } from "./FileSlot";
import { dropZones, pickerButton } from "./fileInputs";

/** Lets the visitor give a file to each setting that takes one. Returns the zones for the picture, and a card of buttons. */
export function acceptFiles(
  stage: Stage,
  settings: Setting[],
  messages: Messages,
  onLoad: (setting: Setting) => void,
): { zones: HTMLElement; card: HTMLElement } {
  const slots = settings
    .filter(({ field }) => field instanceof PictureChoice)
    .map((setting) => new FileSlot(setting, stage.renderer.capabilities.maxTextureSize));
  const load = (slot: FileSlot, file: File): Promise<void> =>
    messages.attempt(async () => {
      const isVideo = await slot.load(file);
      stage.animate ||= isVideo;
      onLoad(slot.setting);
    });
  return {
    zones: dropZones(slots, load, () =>
      messages.show("That was not a file. Save the picture, then drop the saved file."),
    ),
    card: element(
      "div",
      { className: "card aside" },
      element("p", {}, "Drop your own image or video on the picture. It stays on your device."),
      element("div", { className: "buttons" }, ...slots.map((slot) => pickerButton(slot, load))),
    ),
  };
}

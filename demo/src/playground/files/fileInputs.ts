import { element } from "../../site/element";
import type { FileSlot } from "./FileSlot";

type OnFile = (slot: FileSlot, file: File) => void;

/** A button that opens the browser's file picker, for phones and keyboards. */
export function pickerButton(slot: FileSlot, onFile: OnFile): HTMLElement {
  const input = element("input", { type: "file", accept: "image/*,video/*" });
  input.onchange = () => {
    if (input.files?.[0]) onFile(slot, input.files[0]);
    // Else picking the same file again would go unnoticed.
    input.value = "";
  };
  return element("button", { onclick: () => input.click() }, `Pick a ${slot.setting.property}…`);
}

/** A zone for each slot, shown while a file is dragged over the page. A drop beside them goes to the first slot. */
export function dropZones(slots: FileSlot[], onFile: OnFile, onNoFile: () => void): HTMLElement {
  const zones = slots.map(({ setting }) => element("div", {}, `Drop as the ${setting.property}`));
  const cover = element("div", { className: "cover drop-zones", hidden: true }, ...zones);
  addEventListener("dragover", (event) => {
    event.preventDefault();
    cover.hidden = false;
    for (const zone of zones) zone.classList.toggle("aimed", zone === event.target);
  });
  addEventListener("dragleave", ({ relatedTarget }) => {
    if (!relatedTarget) cover.hidden = true;
  });
  addEventListener("drop", (event) => {
    // Else the browser leaves the page to show the file.
    event.preventDefault();
    cover.hidden = true;
    const file = event.dataTransfer?.files[0];
    if (file) onFile(slots[zones.indexOf(event.target as HTMLDivElement)] ?? slots[0], file);
    else onNoFile();
  });
  return cover;
}

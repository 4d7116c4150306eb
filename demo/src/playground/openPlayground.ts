import { element } from "../site/element";
import type { Describe } from "./Description";
import { worlds } from "./effects/common";
import { FileSlot } from "./files/FileSlot";
import { dropZones, pickerButton } from "./files/fileInputs";
import { CodeCard } from "./page/CodeCard";
import { Messages } from "./page/Messages";
import { Viewer } from "./page/Viewer";
import { PictureChoice } from "./settings/Choice";
import { flag, number, seconds } from "./settings/fields";
import { Panel } from "./settings/Panel";
import { readQuery, writeQuery } from "./settings/query";
import { type Setting, settingsOf } from "./settings/Setting";
import { writeCode } from "./settings/writeCode";
import { Stage } from "./stage/Stage";

/** Often enough for sliders to follow a tween. */
const SYNC_MS = 120;

/** Builds one effect's page inside `main`, and keeps its picture, panel, code and address in step. */
export function openPlayground(main: HTMLElement, describe: Describe): void {
  const stage = new Stage();
  const description = describe(stage);
  const { title, summary, hint = "", setUp = [], sections, opening, commands } = description;
  const view = { scene: new PictureChoice(worlds(stage)), split: number(0, 1, 0.01), animate: flag };
  const settings = settingsOf([...sections, { title: "View", owner: stage, fields: view }]);
  const messages = new Messages();

  messages.show(...readQuery(settings, opening));
  const usual = new Map(settings.map((setting) => [setting, setting.text]));
  messages.show(...readQuery(settings, location.search));
  /** A clock that runs is no setting. */
  const steady = (): Setting[] => settings.filter(({ field }) => field !== seconds || !stage.animate);
  let query = writeQuery(steady(), usual);
  let command = Object.values(commands)[0];

  const viewer = new Viewer(stage, description);
  const code = new CodeCard(messages);
  const controls = element("div");
  const panel = new Panel(controls, settings, messages.attempt);

  function sync(): void {
    panel.refresh();
    viewer.refresh();
    if (stage.fx.controllers.some(({ running }) => running)) return;
    code.show(writeCode(steady(), setUp, command.code));
    const latest = writeQuery(steady(), usual);
    // An address that could not be read stays as it was typed until something changes.
    if (latest === query) return;
    history.replaceState(null, "", latest ? `?${latest}` : location.pathname);
    query = latest;
  }

  const buttons = Object.entries(commands).map(([label, pressed]) => {
    const onclick = (): void => {
      command = pressed;
      messages.attempt(pressed.run);
    };
    return element("button", { onclick }, label);
  });

  const slots = settings
    .filter(({ field }) => field instanceof PictureChoice)
    .map((setting) => new FileSlot(setting, stage.renderer.capabilities.maxTextureSize));
  const load = (slot: FileSlot, file: File): Promise<void> =>
    messages.attempt(async () => {
      const isVideo = await slot.load(file);
      stage.animate ||= isVideo;
      panel.rebuild();
    });
  viewer.element.append(
    dropZones(slots, load, () => messages.show("That was not a file. Save the picture, then drop the saved file.")),
  );

  main.className = "playground";
  main.append(
    element("header", {}, element("h1", {}, title), element("p", {}, summary)),
    element("div", { className: "screen" }, viewer.element, messages.element),
    element(
      "section",
      { className: "commands", ariaLabel: "Commands" },
      element("div", { className: "buttons" }, ...buttons),
      element("p", {}, hint),
    ),
    element(
      "section",
      { className: "settings", ariaLabel: "Settings" },
      controls,
      element(
        "div",
        { className: "card files" },
        element("p", {}, "Drop your own image or video on the picture. It stays on your device."),
        element("div", { className: "buttons" }, ...slots.map((slot) => pickerButton(slot, load))),
      ),
    ),
    code.element,
  );
  sync();
  setInterval(sync, SYNC_MS);
}

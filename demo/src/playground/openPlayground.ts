import { element } from "../site/element";
import { showText } from "../site/showText";
import { applyQuery, readAddress } from "./address/query";
import { writeCode } from "./code/writeCode";
import type { Command, Describe } from "./Description";
import { acceptFiles } from "./files/acceptFiles";
import { AddressCard } from "./page/AddressCard";
import { CodeCard } from "./page/CodeCard";
import { Messages } from "./page/Messages";
import { Viewer } from "./page/Viewer";
import { seconds } from "./settings/fields";
import { Panel } from "./settings/Panel";
import { Preview } from "./settings/Preview";
import type { Setting } from "./settings/Setting";
import { viewSection } from "./settings/viewSection";
import { Stage } from "./stage/Stage";

/** Often enough for sliders to follow a tween. */
const SYNC_MS = 120;

/** Builds the page called `name` inside `main`, and keeps its picture, panel, code and address in step. */
export async function openPlayground(main: HTMLElement, name: string, describe: Describe): Promise<void> {
  const stage = new Stage();
  const description = await describe(stage);
  const { title, summary, hint = "", opening, commands } = description;
  const view = viewSection(stage);
  const all = (): Setting[] => [...description.sections, view].flatMap(({ settings }) => settings);
  /** A clock that runs is no setting. */
  const steady = (): Setting[] => all().filter(({ field }) => field !== seconds || !stage.animate);
  const isBusy = (): boolean => description.isPlaying?.() || stage.fx.controllers.some(({ running }) => running);
  const preview = new Preview(description);
  const messages = new Messages();

  const opened = applyQuery(all, opening);
  preview.keep();
  const { problems, foreign } = readAddress(name, all, location.search);
  messages.show(...opened.problems, ...problems);

  const viewer = new Viewer(stage, description, () => preview.restore());
  const code = new CodeCard(messages);
  const address = new AddressCard(steady(), foreign);
  const manualLink = element("a", { href: `manual/${name}.html` }, "Read its manual page.");
  const credit = element("p");
  const controls = element("div");
  const panel = new Panel(controls, (setting, value) => messages.attempt(() => change(setting, value)));
  const files = acceptFiles(stage, all(), messages, (setting) => {
    panel.clear();
    settle(setting);
  });
  let command = Object.values(commands)[0];

  /** Follows a change by the visitor. One to the effect's look brings that back in sight. */
  function settle({ section, isPreview }: Setting): void {
    if (section.isLook && !isPreview && !isBusy()) preview.restore();
    sync();
  }

  function change(setting: Setting, value: unknown): void {
    setting.value = value;
    // A time that has been typed would run away at once.
    if (setting.field === seconds) stage.animate = false;
    settle(setting);
  }

  function run(pressed: Command): unknown {
    command = pressed;
    if (pressed.needsTime) stage.animate = true;
    if (!isBusy()) preview.keep();
    if (!isBusy() && pressed.fromRest) preview.clear();
    const outcome = pressed.run();
    sync();
    return outcome;
  }

  function sync(): void {
    panel.show(all());
    showText(credit, description.credit?.() ?? "");
    viewer.refresh(isBusy() || description.shows());
    if (!isBusy()) preview.keep();
    code.show(writeCode(description, steady(), command));
  }

  const buttons = Object.entries(commands).map(([label, pressed]) =>
    element("button", { onclick: () => messages.attempt(() => run(pressed)) }, label),
  );
  viewer.element.append(files.zones);
  main.className = "playground";
  main.append(
    element("header", {}, element("h1", {}, title), element("p", {}, summary, " ", manualLink)),
    element("div", { className: "screen" }, viewer.element),
    element(
      "section",
      { className: "commands", ariaLabel: "Commands" },
      element("div", { className: "buttons" }, ...buttons),
      element("p", {}, hint),
      credit,
      address.caveat,
    ),
    element("section", { className: "settings", ariaLabel: "Settings" }, controls, files.card, address.element),
    code.element,
    messages.element,
  );
  sync();
  setInterval(() => {
    sync();
    // Not on each change: Safari throws if a dragged slider rewrites the address that often.
    if (!isBusy()) address.show(steady());
  }, SYNC_MS);
}

import { find } from "../../site/find";
import { requireWebGl2 } from "../../site/requireWebGl2";
import { Messages } from "../page/Messages";
import { loadStyles } from "../parts/styles";
import { Stage } from "../stage/Stage";
import { builtInEntries, styleEntries } from "./entries";
import { Gallery } from "./Gallery";
import { Projector } from "./Projector";
import "./gallery.css";

const main = find("main");
if (requireWebGl2(main)) {
  const stage = new Stage();
  const messages = new Messages();
  const gallery = new Gallery(new Projector(stage), messages);
  main.append(messages.element);
  gallery.add(find("#built-in"), builtInEntries(stage));
  messages.attempt(async () => gallery.add(find("#styles"), styleEntries(stage, await loadStyles())));
}

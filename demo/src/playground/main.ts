import { find } from "../site/find";
import { requireWebGl2 } from "../site/requireWebGl2";
import { showFailure } from "../site/showNotice";
import type { Describe } from "./Description";
import { openPlayground } from "./openPlayground";
import "./playground.css";

/** Each page has the description of its own name. */
const DESCRIPTIONS = import.meta.glob<Describe>("./effects/*.ts", { import: "describe", eager: true });

const main = find("main");
const name = main.dataset.effect as string;
if (requireWebGl2(main)) {
  openPlayground(main, name, DESCRIPTIONS[`./effects/${name}.ts`]).catch((error) => showFailure(main, error));
}

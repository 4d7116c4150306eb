import { find } from "../site/find";
import { requireWebGl2 } from "../site/requireWebGl2";
import type { Describe } from "./Description";
import { barrier } from "./effects/barrier";
import { blur } from "./effects/blur";
import { glitch } from "./effects/glitch";
import { invert } from "./effects/invert";
import { iris } from "./effects/iris";
import { portal } from "./effects/portal";
import { openPlayground } from "./openPlayground";
import "./playground.css";

const DESCRIPTIONS: Record<string, Describe> = { blur, barrier, iris, invert, glitch, portal };

const main = find("main");
if (requireWebGl2(main)) openPlayground(main, DESCRIPTIONS[main.dataset.effect as string]);

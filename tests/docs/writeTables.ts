import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { withFreshTables } from "./optionTables.js";
import { manualPages, read, root } from "./pages.js";

for (const page of manualPages) writeFileSync(join(root, page), withFreshTables(read(page)));

import * as React from "react";

// The manifest takes any React, so that an app with an older one can install the package for its main entry.
if (!React.use) {
  throw new Error(
    `three-screenfx/react needs React 19, not ${React.version}. The main entry, three-screenfx, works with any`,
  );
}

/** React's own `use`. Every component imports it from here, so that no bundler drops the check above. */
export const { use } = React;

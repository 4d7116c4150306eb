/** The playgrounds, in the manual's groups. Each has its page's name, its label, and what a game uses it for. */
const GROUPS: Record<string, [name: string, label: string, use: string][]> = {
  "Effects in the world": [
    ["barrier", "Barrier", "A shield round the hero"],
    ["blast", "Blast", "A shock wave"],
    ["portal", "Portal", "A hole onto another world"],
  ],
  "Hits and speed": [
    ["hurt", "Hurt", "Damage, and its direction"],
    ["shake", "Shake", "Explosions and recoil"],
    ["rush", "Rush", "A burst of speed"],
    ["invert", "Invert", "A negative, for a heavy hit"],
    ["glitch", "Glitch", "A broken signal"],
  ],
  "Menus and mood": [
    ["blur", "Blur", "Behind the pause menu"],
    ["grade", "Grade", "Drains or tints the world"],
  ],
  "Transition effects": [
    ["fade", "Fade and flash", "To a colour, or a blink of white"],
    ["wipe", "Wipe", "Patterns and a letterbox"],
    ["iris", "Iris", "Closes on the hero"],
    ["cross-fade", "Cross-fade", "From one scene to the next"],
    ["transitions", "Gallery", "Every transition, side by side"],
  ],
};

/** The site's navigation, for the page at `path`. The browser opens and closes a popover, so it needs no script. */
export function menu(path: string): string {
  const link = (name: string, label: string, className = ""): string =>
    `<a class="${className}" href="${name}.html"${path === `/${name}.html` ? ' aria-current="page"' : ""}>${label}</a>`;
  const group = (title: string, links: string[], className = ""): string =>
    `<div class="${className}"><p>${title}</p><ul aria-label="${title}"><li>${links.join("<li>")}</ul></div>`;
  const groups = Object.entries(GROUPS).map(([title, pages]) =>
    group(
      title,
      pages.map(([name, label, use]) => link(name, `${label} <small>${use}</small>`)),
    ),
  );
  // A narrow screen has no room for these in the bar, so it lists them in the popover.
  const others = (className?: string): string[] => [
    link("index", "Game", className),
    link("api/index", "API", className),
    link("benchmark", "Benchmark", className),
  ];
  const [game, ...rest] = others("wide");
  return `
    <nav aria-label="Site">
      ${game}
      <button type="button" popovertarget="effects-menu"><span class="wide">Effects</span><span class="narrow">Menu</span></button>
      <div id="effects-menu" popover>${groups.join("")}${group("More", others(), "narrow")}</div>
      ${link("manual/index", "Manual")}
      ${rest.join("")}
    </nav>`;
}

// The parts of copied code that belong to the visitor's game. Each is a paragraph that starts with the mark.

export const YOURS = "// YOURS:";

export const standIn = (what: string, ...lines: string[]): string => [`${YOURS} ${what}`, ...lines].join("\n");

export const GAME = standIn(
  "your renderer, camera, hero and scene go in place of these.",
  "const renderer = new THREE.WebGLRenderer({ antialias: true });",
  "renderer.setSize(innerWidth, innerHeight);",
  "document.body.append(renderer.domElement);",
  "const camera = new THREE.PerspectiveCamera(45, innerWidth / innerHeight).translateZ(8);",
  "const hero = new THREE.Mesh(new THREE.TorusKnotGeometry(0.6, 0.2), new THREE.MeshNormalMaterial());",
  "const scene = new THREE.Scene().add(hero, new THREE.GridHelper(40, 40).translateY(-1));",
  'scene.background = new THREE.Color("steelblue");',
);

export const LOAD_LEVEL = standIn(
  "whatever changes the level. It may be async.",
  "function loadLevel() {",
  "  scene.background = new THREE.Color().setHSL(Math.random(), 0.5, 0.4);",
  "}",
);

export const OTHER_SCENE = standIn(
  "the world on the other side.",
  "const otherScene = new THREE.Scene();",
  'otherScene.background = new THREE.Color("darkorange");',
);

export const textureCode = (address: string): string => `new THREE.TextureLoader().load(${JSON.stringify(address)})`;

/** Declares `name` as a texture of a file that is served beside the page. */
export function fileStandIn(name: string, fileName: string, isVideo: boolean): string {
  const address = encodeURIComponent(fileName);
  const what = "the address at which your game serves this file.";
  if (!isVideo) return standIn(what, `const ${name} = ${textureCode(address)};`);
  return standIn(
    what,
    'const video = document.createElement("video");',
    `video.src = ${JSON.stringify(address)};`,
    "video.muted = video.loop = video.playsInline = true;",
    "video.play();",
    `const ${name} = new THREE.VideoTexture(video);`,
  );
}

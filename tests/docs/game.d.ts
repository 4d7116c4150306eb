// What the manual's samples take for granted of the reader's game.
declare const renderer: import("three").WebGLRenderer;
declare const composer: import("postprocessing").EffectComposer;
declare const fx: import("three-screenfx").ScreenFx;
declare const camera: import("three").PerspectiveCamera;
declare const hudCamera: import("three").OrthographicCamera;
declare const mapCamera: import("three").OrthographicCamera;
declare const weaponScene: import("three").Scene;
declare const scene: import("three").Scene;
declare const nether: import("three").Scene;
declare const hud: import("three").Scene;
declare const hero: import("three").Object3D;
declare const door: import("three").Object3D;
declare const bullet: import("three").Object3D;
declare const timer: import("three").Timer;
declare const menu: HTMLElement;
declare const world: { step(delta: number): void };
declare function loadLevel(level: number): Promise<void>;

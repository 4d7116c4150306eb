import { Canvas } from "@react-three/fiber";
import { useEffect, useRef } from "react";
import { createRoot } from "react-dom/client";
import type { Group } from "three";
import type { InvertEffect } from "three-screenfx";
import { Invert, Iris, ScreenFx, ScreenFxProvider, useScreenFx } from "three-screenfx/react";

function Game() {
  const fx = useScreenFx();
  const hero = useRef<Group>(null);
  const invert = useRef<InvertEffect>(null);
  useEffect(() => {
    fx.glitch.play().then((outcome) => {
      document.title = outcome;
    });
  }, [fx]);
  return (
    <>
      <color attach="background" args={["red"]} />
      <group ref={hero} />
      <Invert ref={invert} amount={1} />
      <Iris target={hero} progress={1} radius={0.25} softness={0} color="blue" />
      <ScreenFx glitch={{ noise: 0.2 }} warmUp={false} />
    </>
  );
}

createRoot(document.body.appendChild(document.createElement("div"))).render(
  <ScreenFxProvider>
    <Canvas frameloop="demand" style={{ width: 300, height: 150 }}>
      <Game />
    </Canvas>
  </ScreenFxProvider>,
);

// @ts-expect-error: this compiles only if the types were lost.
export const wrong = <Iris progress="1" />;

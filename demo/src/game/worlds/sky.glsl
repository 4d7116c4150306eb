uniform vec3 zenith;
uniform vec3 middle;
uniform vec3 horizon;
uniform vec3 cloud;
uniform vec3 cloudShade;
uniform float time;
uniform float brightness;
varying vec3 direction;

#ifdef NIGHT
vec3 heavens(vec2 at, vec3 sky) {
  vec2 cell = floor(at * 70.0);
  vec3 luck = fract(vec3(cell, cell.x + cell.y) * vec3(0.1031, 0.1130, 0.0973));
  luck = fract((luck + dot(luck, luck.yzx + 19.19)) * luck.zxy * 47.0);
  float star = 1.0 - smoothstep(0.0, 0.11, distance(fract(at * 70.0), 0.2 + 0.6 * luck.xy));
  sky += star * pow(luck.z, 9.0) * (2.2 + sin(time * 2.0 + luck.x * 40.0));

  float above = at.y - 0.1 - 0.035 * sin(at.x * 5.0 + time * 0.2) - 0.012 * sin(at.x * 17.0 - time * 0.3);
  float rays = 0.7 + 0.3 * sin(at.x * 90.0 + 4.0 * sin(at.x * 23.0 + time * 0.5));
  float aurora = smoothstep(-0.012, 0.012, above) * exp(-max(above, 0.0) * 17.0 / rays);
  sky += aurora * mix(vec3(0.0, 0.34, 0.27), vec3(0.3, 0.08, 0.8), smoothstep(0.0, 0.13, above));

  vec2 moon = (at - vec2(0.19, 0.105)) / 0.048;
  float lit = smoothstep(0.88, 1.02, distance(moon, vec2(0.36, 0.2)));
  sky += vec3(0.25, 0.12, 0.5) * exp(-length(moon) * 1.1);
  return mix(sky, vec3(1.9, 1.6, 2.3), lit * (1.0 - smoothstep(0.98, 1.0, length(moon))));
}
#else
vec3 heavens(vec2 at, vec3 sky) {
  float fromSun = distance(at, vec2(-0.17, 0.115));
  sky += vec3(1.0, 0.5, 0.16) * 0.6 * exp(-fromSun * 8.0);
  sky = mix(sky, vec3(4.0, 3.2, 2.0), 1.0 - smoothstep(0.034, 0.04, fromSun));
  float streak = sin(at.y * 95.0 + 2.0 * sin(at.x * 5.0 + time * 0.03)) * sin(at.x * 7.0 + at.y * 31.0);
  return mix(sky, cloud, 0.4 * smoothstep(0.45, 0.95, streak));
}
#endif

// A row of round humps.
float billows(float along) {
  float across = 2.0 * fract(along) - 1.0;
  return sqrt(1.0 - 0.9 * across * across);
}

void main() {
  vec3 ray = normalize(direction);
  // The islands are high up, so the horizon is below eye level.
  vec2 at = vec2(atan(ray.x, -ray.z), ray.y + 0.13);
  vec3 color = mix(mix(horizon, middle, smoothstep(0.0, 0.14, at.y)), zenith, smoothstep(0.08, 0.36, at.y));
  if (at.y > -0.02) color = heavens(at, color);

  // Banks of cloud, from the farthest to the nearest.
  if (at.y < 0.07) {
    for (float bank = 0.0; bank < 5.0; bank++) {
      float scale = 1.0 + bank * 0.55;
      float along = (at.x + time * 0.002 * scale) * 13.0 / scale + bank * 3.7;
      along += 0.3 * sin(along * 1.7);
      float swell = 0.012 * scale * sin(along * 0.9) - bank * (0.034 + bank * 0.016) - at.y;
      float depth = swell + scale * (0.018 * billows(along) + 0.007 * billows(along * 2.7));
      vec3 body = mix(cloud, cloudShade, smoothstep(-0.025, 0.04, swell / scale));
      color = mix(color, mix(horizon, body, 0.6 + bank * 0.1), smoothstep(0.0, 0.002 * scale, depth));
    }
  }
  gl_FragColor = vec4(color * brightness, 1.0);
  #include <tonemapping_fragment>
  #include <colorspace_fragment>
}

uniform sampler2D map;
uniform vec4 frame;
uniform bool isSrgb;

void main() {
  vec2 inner = frame.zw - 0.5 / vec2(textureSize(map, 0));
  vec4 texel = textureLod(map, frame.xy + clamp((vUv * 2.0 - 1.0) * frame.zw, -inner, inner), 0.0);
  fragColor = isSrgb ? sRGBTransferOETF(texel) : texel;
}

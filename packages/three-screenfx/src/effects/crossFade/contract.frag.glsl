// What gl-transitions gives a transition. Other names have a prefix, since its own may be anything.
uniform float progress;
uniform float ratio;
uniform sampler2D fxFrom;
uniform sampler2D fxTo;
uniform vec2 fxCrop;

vec4 getFromColor(vec2 uv) {
  return textureLod(fxFrom, (uv - 0.5) * fxCrop + 0.5, 0.0);
}

vec4 getToColor(vec2 uv) {
  return textureLod(fxTo, uv, 0.0);
}

// A texture's stored numbers, even if the GPU decodes them.
vec4 fxRead(sampler2D map, bool isSrgb, vec2 uv) {
  vec4 texel = texture(map, uv);
  return isSrgb ? sRGBTransferOETF(texel) : texel;
}

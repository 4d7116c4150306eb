// The part of three's usual preamble that a chunk may count on, as it would in an EffectPass.
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp usampler2D;
precision highp isampler2D;
precision highp sampler3D;
precision highp sampler2DArray;
precision highp samplerCube;
#define texture2D texture
#include <colorspace_pars_fragment>

in vec2 vUv;
out vec4 fragColor;

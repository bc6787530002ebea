// Reads the sprite atlas. docs/art.md has the format.

uniform sampler2DArray pages : filter_nearest;
uniform sampler2D palettes : filter_nearest;

const int LIT = 0;
const int GLOW = 1;
const int EYE = 2;
const int NEON = 3;

// A pixel's two bytes: its ink, which is 0 where it is clear, and its shape.
ivec2 pixel_at(ivec3 texel) {
	return ivec2(texelFetch(pages, texel, 0).rg * 255.0 + 0.5);
}

// The colour of a pixel, with its finish in alpha.
vec4 ink_of(ivec2 pixel, int layer) {
	return texelFetch(palettes, ivec2(pixel.x, layer), 0) * vec4(1.0, 1.0, 1.0, 255.0);
}

// The same in a side's colours: 0 for the hostile, 1 for hers and 2 for the harmless.
vec3 livery_of(ivec2 pixel, int layer, int livery) {
	return texelFetch(palettes, ivec2(pixel.x + 256 * (livery + 1), layer), 0).rgb;
}

vec3 normal_of(ivec2 pixel) {
	int steps = pixel.y & 31;
	vec2 lean = (vec2(float(steps % 5), float(steps / 5)) - 2.0) * 0.35;
	return vec3(lean, sqrt(max(1.0 - dot(lean, lean), 0.0)));
}

int sway_of(ivec2 pixel) {
	return pixel.y >> 5;
}

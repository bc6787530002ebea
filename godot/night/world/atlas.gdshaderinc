// Reads the sprite atlas. docs/art.md has the format.

uniform sampler2DArray pages : filter_nearest;
uniform sampler2D palettes : filter_nearest;

const int LIT = 0;
const int GLOW = 1;
const int EYE = 2;
const int NEON = 3;

// A page is named by two layers, a byte each: first that of its upper half, and then its lower.
const int LAYER_ROWS = 256;

// A pixel's two bytes: its ink, which is 0 where it is clear, and its shape.
ivec2 pixel_at(ivec3 texel) {
	int layer = texel.y < LAYER_ROWS ? texel.z & 255 : texel.z >> 8;
	return ivec2(texelFetch(pages, ivec3(texel.x, texel.y & (LAYER_ROWS - 1), layer), 0).rg * 255.0 + 0.5);
}

// The colour of a pixel, with its finish in alpha.
vec4 ink_of(ivec2 pixel, int page) {
	return texelFetch(palettes, ivec2(pixel.x, page & 255), 0) * vec4(1.0, 1.0, 1.0, 255.0);
}

// The same in a side's colours: 0 for the hostile, 1 for hers and 2 for the harmless.
vec3 livery_of(ivec2 pixel, int page, int livery) {
	return texelFetch(palettes, ivec2(pixel.x + 256 * (livery + 1), page & 255), 0).rgb;
}

vec3 normal_of(ivec2 pixel) {
	int steps = pixel.y & 31;
	vec2 lean = (vec2(float(steps % 5), float(steps / 5)) - 2.0) * 0.35;
	return vec3(lean, sqrt(max(1.0 - dot(lean, lean), 0.0)));
}

int sway_of(ivec2 pixel) {
	return pixel.y >> 5;
}

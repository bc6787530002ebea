// The sea before dawn, a sun carved like the kerbstones of the Boyne, and basalt walking out to it.
shader_type canvas_item;

#include "res://godot/app/theme/bearing.gdshaderinc"

uniform vec2 extent = vec2(640.0, 360.0);
uniform float seconds = 0.0;
// Where the sun stands across the picture, and where the sea begins down it.
uniform vec2 sun_share = vec2(0.36, 0.66);
// From 0 for the dark of a lost run, to 1 for the morning of a won one.
uniform float dawn : hint_range(0.0, 1.0) = 0.5;
uniform vec3 tint = vec3(1.0);

const float SUN_RADIUS = 62.0;
const float BANDS = 14.0;
const vec3 GOLD = vec3(1.0, 0.8, 0.42);

varying vec2 place;

void vertex() {
	place = VERTEX;
}

float chance(vec2 at) {
	vec3 mixed = fract(at.xyx * 0.1031);
	mixed += dot(mixed, mixed.yzx + 33.33);
	return fract((mixed.x + mixed.y) * mixed.z);
}

float banded(float share, vec2 pixel) {
	return floor(share * BANDS + mod(pixel.x + pixel.y, 2.0) * 0.35) / BANDS;
}

vec3 sky(float height) {
	vec3 top = mix(vec3(0.02, 0.03, 0.07), vec3(0.06, 0.14, 0.26), dawn);
	vec3 middle = mix(vec3(0.05, 0.11, 0.17), vec3(0.14, 0.46, 0.47), dawn);
	vec3 foot = mix(vec3(0.42, 0.16, 0.2), vec3(1.0, 0.86, 0.5), dawn);
	return mix(mix(foot, middle, smoothstep(0.0, 0.42, height)), top, smoothstep(0.3, 1.0, height));
}

// Whether a point of the sun's face lies in a groove of its three spirals.
bool is_carved(vec2 from_middle) {
	for (int arm = 0; arm < 3; arm++) {
		float turn = float(arm) * TAU / 3.0 + seconds * 0.03;
		vec2 from_eye = from_middle - vec2(sin(turn), -cos(turn)) * 28.0;
		float reach = length(from_eye);
		float winding = fract(reach / 8.0 - (bearing(from_eye.y, from_eye.x) - turn) / TAU);
		if (reach < 25.0 && winding < 0.36) {
			return true;
		}
	}
	return abs(length(from_middle) - SUN_RADIUS + 4.5) < 0.8;
}

vec3 above_sea(vec2 pixel, vec2 sun, float horizon) {
	float from_sun = distance(pixel, sun);
	if (from_sun < SUN_RADIUS) {
		vec3 face = mix(GOLD + 0.14, vec3(0.98, 0.58, 0.3), banded((pixel.y - sun.y) / 124.0 + 0.5, pixel));
		face = mix(face * vec3(0.62, 0.3, 0.36), face, smoothstep(0.0, 0.5, dawn));
		return is_carved(pixel - sun) ? face * vec3(0.86, 0.68, 0.56) : face;
	}
	float glow = exp((SUN_RADIUS - from_sun) / 60.0);
	float height = (horizon - pixel.y) / min(horizon, 420.0) * (1.0 - 0.75 * glow);
	vec3 colour = sky(banded(height, pixel));
	float drift = pixel.x * 0.011 + seconds * 0.012;
	float cloud = sin(pixel.y * 0.17 + sin(drift * 2.3) * 0.7) * sin(drift + floor(pixel.y * 0.027) * 2.4);
	if (cloud > 0.8 && height < 0.6) {
		colour = sky(max(banded(height, pixel) - 0.13, 0.0));
	}
	float star = chance(pixel);
	float twinkle = 0.6 + 0.4 * sin(seconds * 1.3 + star * 9000.0);
	return colour + step(0.9975, star) * smoothstep(0.35, 0.9, height) * twinkle * vec3(0.7, 0.8, 0.75);
}

vec3 sea(vec2 pixel, vec2 sun, float horizon) {
	float depth = pixel.y - horizon;
	float share = banded(depth / (extent.y - horizon), pixel);
	vec3 colour = mix(sky(0.3) * 0.72, sky(0.9) * 0.9, sqrt(share));
	float row = chance(vec2(pixel.y, 7.0));
	float crest = sin(pixel.x / (2.5 + depth * 0.07) + row * 90.0 + seconds * (row - 0.5) * 2.0);
	float path = 1.0 - abs(pixel.x - sun.x) / (SUN_RADIUS * (0.5 + row) + depth * 0.4);
	if (mod(pixel.y, 2.0) < 1.0 && crest > 1.0 - path * 1.9) {
		return mix(sky(0.0) * 1.15, colour, share * 0.8);
	}
	return crest > 0.8 && row > 0.72 ? colour * 1.3 : colour;
}

// One rank of columns, tallest at the picture's sides. Its alpha is 0 beside them.
vec4 basalt(vec2 pixel, float sun_x, float foot, float width, float tallest, float haze) {
	float column = floor(pixel.x / width);
	float across = pixel.x - column * width;
	float to_side = abs((column + 0.5) * width - sun_x) / max(extent.x * 0.62, 300.0);
	float height = tallest * (to_side - 0.26) * (1.0 + 0.45 * chance(vec2(column, width)));
	float down = pixel.y - floor(foot - height) - floor(abs(across - width * 0.5 + 0.5) * 0.4);
	if (height < 2.0 || down < 0.0 || pixel.y > foot + chance(vec2(width, column)) * width * 0.5) {
		return vec4(0.0);
	}
	float toward_sun = pixel.x < sun_x ? across / width : 1.0 - (across + 1.0) / width;
	vec3 colour = vec3(0.035, 0.07, 0.095) * (1.0 + floor(toward_sun * 3.0) * 0.45);
	bool is_joint = across < 1.0 || chance(vec2(column, floor(down))) > 0.965;
	colour = is_joint ? colour * 0.6 : colour;
	if (pixel.y < floor(foot - height) + width * 0.4 - floor(abs(across - width * 0.5 + 0.5) * 0.4)) {
		colour = mix(vec3(0.1, 0.24, 0.2), sky(0.05), 0.22);
	}
	return vec4(mix(colour, sky(0.36), haze), 1.0);
}

void fragment() {
	vec2 pixel = floor(place);
	float horizon = floor(extent.y * sun_share.y);
	vec2 sun = floor(vec2(extent.x * sun_share.x, horizon - mix(-6.0, 80.0, dawn)));
	vec3 colour = pixel.y < horizon ? above_sea(pixel, sun, horizon) : sea(pixel, sun, horizon);
	vec4 far = basalt(pixel, sun.x, horizon + 3.0, 6.0, 70.0, 0.55);
	vec4 between = basalt(pixel, sun.x, mix(horizon, extent.y, 0.35), 11.0, 105.0, 0.22);
	vec4 near = basalt(pixel, sun.x, extent.y, 19.0, 130.0, 0.0);
	colour = mix(mix(mix(colour, far.rgb, far.a), between.rgb, between.a), near.rgb, near.a);
	COLOR = vec4(colour * tint, 1.0);
}

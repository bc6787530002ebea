// Every sprite of the world, drawn from back to front. `Stamp::instance` lays out the data.
shader_type spatial;
render_mode unshaded, cull_disabled, depth_test_disabled, depth_draw_never, fog_disabled;

#include "lens.gdshaderinc"
#include "light.gdshaderinc"
#include "atlas.gdshaderinc"

uniform vec3 rim : source_color = vec3(0.55, 0.55, 1.0);
uniform vec3 rage : source_color = vec3(1.0, 0.12, 0.16);
uniform vec3 eyeshine : source_color = vec3(0.5, 0.38, 0.08);
// The least light on a creature, and on the witch.
uniform vec2 darkest = vec2(0.68, 0.9);

const int SCENERY = 0;
const int CREATURE = 1;
const int WITCH = 2;
const int UNLIT = 3;
const float PAIR = 1024.0;
const float GUST_WIDTH = 40.0;
const float GUST_SPEED = 6.0;
// A cut trunk fades over this many pixels.
const float STUMP_FADE = 8.0;

varying vec2 within;
varying flat ivec3 corner;
varying flat int lighting;
// A bit for each phase of sway that is blown a pixel over just now.
varying flat int blown;
// Mirroring, rage, flash, and the row above which it fades.
varying flat vec4 style;
varying vec4 lamps_and_fog;
varying vec3 toward_lamps;

vec2 unpair(float pair) {
	float high = floor(pair / PAIR);
	return vec2(pair - high * PAIR, high);
}

int wind_at(vec3 spot) {
	float gust = sin((spot.x + spot.z * 0.4 - night_time * GUST_SPEED) / GUST_WIDTH * TAU);
	int phases = 0;
	for (int phase = 1; phase < 8; phase++) {
		float own = sin(night_time * 1.7 + float(phase) * 2.4 + spot.z * 1.3);
		phases |= gust + own * 0.8 > 0.3 ? 1 << phase : 0;
	}
	return phases;
}

void vertex() {
	vec3 source = MODEL_MATRIX[0].xyz;
	vec3 start = MODEL_MATRIX[1].xyz;
	vec2 scale = MODEL_MATRIX[2].xy;
	vec3 spot = MODEL_MATRIX[3].xyz;
	// One pixel wider, for the wind to blow into.
	within = UV * (unpair(source.y) + vec2(1.0, 0.0));
	vec2 offset = start.xy + round(within * scale);
	POSITION = to_clip(on_grid(spot) + offset, PROJECTION_MATRIX);

	corner = ivec3(ivec2(unpair(source.x)), int(source.z));
	lighting = int(INSTANCE_CUSTOM.x + 0.5);
	blown = lighting == SCENERY ? wind_at(spot) : 0;
	style = vec4(sign(scale.x), INSTANCE_CUSTOM.yz, start.z);
	// Halfway to the corner, or a large sprite would miss a light in front of its middle.
	vec3 lit_at = spot + vec3(offset.x, -offset.y, 0.0) / lens_scale * 0.55;
	vec3 toward;
	lamps_and_fog = vec4(lamplight(lit_at, toward), fog_at(spot));
	toward_lamps = toward;
}

void fragment() {
	ivec3 texel = corner + ivec3(ivec2(within), 0);
	ivec2 pixel = pixel_at(texel);
	if (blown != 0) {
		ivec2 upwind = within.x < 1.0 ? ivec2(0) : pixel_at(texel - ivec3(1, 0, 0));
		bool arrives = upwind.x != 0 && (blown >> sway_of(upwind) & 1) == 1;
		bool leaves = upwind.x == 0 && (blown >> sway_of(pixel) & 1) == 1;
		pixel = arrives || leaves ? upwind : pixel;
	}
	float stump = ceil(clamp((floor(within.y) - style.w) / STUMP_FADE, 0.0, 1.0) * 4.0) / 4.0;
	if (pixel.x == 0 || stump == 0.0) {
		discard;
	}
	vec4 ink = ink_of(pixel, corner.z);
	int finish = int(ink.a + 0.5);
	vec3 colour = ink.rgb;
	float fog = lighting == UNLIT ? 0.0 : lamps_and_fog.a * (lighting == SCENERY ? 1.0 : 0.4);

	if (finish == NEON || finish == GLOW) {
		colour *= finish == NEON ? COLOR.rgb : vec3(1.0);
		fog *= 0.35;
	} else if (lighting != UNLIT) {
		vec3 normal = normal_of(pixel) * vec3(style.x, 1.0, 1.0);
		vec3 light = ambient + moon * (0.3 + 0.7 * max(dot(normal, TOWARD_MOON), 0.0));
		light += lamps_and_fog.rgb * (0.45 + 0.55 * max(dot(normal, toward_lamps), 0.0));
		if (lighting != SCENERY) {
			float least = lighting == WITCH ? darkest.y : darkest.x;
			light = min(mix(light, vec3(least), 0.45) + max(least - light.g, 0.0) * 0.55, 1.25);
			bool is_edge = within.y < 1.0 || pixel_at(texel - ivec3(0, 1, 0)).x == 0;
			colour = is_edge ? mix(colour, rim, 0.4) : colour;
		}
		colour *= light;
		colour += finish == EYE ? eyeshine * lamps_and_fog.r * 0.3 : vec3(0.0);
	}
	colour = mix(colour, rage * (0.35 + dot(colour, vec3(0.5))), style.y);
	ALBEDO = fogged(mix(colour, vec3(1.0), style.z), fog);
	ALPHA = COLOR.a * stump;
}

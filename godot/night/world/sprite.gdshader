// Every sprite of the world, drawn from back to front. `Stamp::instance` lays out the data.
shader_type spatial;
render_mode unshaded, cull_disabled, depth_draw_always, fog_disabled;

#include "camera.gdshaderinc"
#include "noise.gdshaderinc"
#include "light.gdshaderinc"
#include "atlas.gdshaderinc"

uniform vec3 reveller_outline : source_color = vec3(0.06, 0.04, 0.11);
uniform vec3 wild_outline : source_color = vec3(0.66, 0.68, 0.92);
uniform vec3 friend_outline : source_color = vec3(0.3, 0.9, 0.68);
uniform vec3 foe_outline : source_color = vec3(1.0, 0.2, 0.24);
uniform vec3 witch_outline : source_color = vec3(1.0, 0.98, 0.9);
uniform vec3 legend_outline : source_color = vec3(0.62, 0.45, 0.95);
uniform vec3 rage : source_color = vec3(1.0, 0.12, 0.16);
uniform vec3 shade : source_color = vec3(0.02, 0.03, 0.09);
uniform vec3 eyeshine : source_color = vec3(0.5, 0.38, 0.08);
// The least light on a creature, and on the witch.
uniform vec2 darkest = vec2(0.92, 0.98);

const int SCENERY = 0;
const int CROWN = 1;
const int UNLIT = 2;
const int SHADOW = 3;
const int GHOST = 4;
const int REVELLER = 5;
const int WILD = 6;
const int FRIEND = 7;
const int FOE = 8;
const int WITCH = 9;
const int LEGEND = 10;
const float PAIR = 1024.0;
const float GUST_WIDTH = 40.0;
const float GUST_SPEED = 6.0;
// A cut trunk fades over this many pixels.
const float STUMP_FADE = 44.0;
// Parts smaller than this are motes, which have no outline.
const float SMALLEST_OUTLINED = 6.0;
const float MOST_STAMPS = 65536.0;

varying vec2 within;
varying flat vec2 size;
// Each stamp is nearer than the last. Its outline lies behind all the earlier parts of its figure.
varying flat vec2 depths;
varying flat ivec3 corner;
varying flat int lighting;
// A bit for each phase of sway that is blown a pixel over just now.
varying flat int blown;
// Mirroring, rage, flash, and the row above which it fades.
varying flat vec4 style;
varying vec4 lamps_and_fog;
varying vec3 toward_lamps;
// How much of the moon a crown catches, which parts each tree from the next.
varying flat float stature;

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
	lighting = int(INSTANCE_CUSTOM.x + 0.5);
	size = unpair(source.y);
	// A figure has a pixel all round for its outline, and a plant one for the wind to blow into.
	within = lighting >= REVELLER ? UV * (size + 2.0) - 1.0 : UV * (size + vec2(1.0, 0.0));
	vec2 offset = start.xy + round(within * scale);
	offset.x += round(offset.y * MODEL_MATRIX[2].z);
	POSITION = to_clip(on_grid(spot) + offset, PROJECTION_MATRIX);

	corner = ivec3(ivec2(unpair(source.x)), int(source.z));
	depths = (float(INSTANCE_ID) + 256.0 - vec2(0.0, INSTANCE_CUSTOM.w + 0.5)) / MOST_STAMPS;
	blown = lighting <= CROWN || lighting == SHADOW ? wind_at(spot) : 0;
	style = vec4(sign(scale.x), INSTANCE_CUSTOM.yz, start.z);
	// Halfway to the corner, or a large sprite would miss a light in front of its middle.
	vec3 lit_at = spot + vec3(offset.x, -offset.y, 0.0) / camera_scale * 0.55;
	vec3 toward;
	lamps_and_fog = vec4(lamplight(lit_at, toward), fog_at(spot));
	toward_lamps = toward;
	stature = hash(spot.xz * 3.0) * 0.45 + drift(spot.xz / 22.0) * 0.55;
}

// The pixel at `texel`, or the one that the wind has blown there.
ivec2 windblown(ivec3 texel, bool is_first_column, int phases) {
	ivec2 pixel = pixel_at(texel);
	if (phases == 0) {
		return pixel;
	}
	ivec2 upwind = is_first_column ? ivec2(0) : pixel_at(texel - ivec3(1, 0, 0));
	bool arrives = upwind.x != 0 && (phases >> sway_of(upwind) & 1) == 1;
	bool leaves = upwind.x == 0 && (phases >> sway_of(pixel) & 1) == 1;
	return arrives || leaves ? upwind : pixel;
}

// The pixel `at` a place in the frame, which is clear outside it.
ivec2 in_frame(ivec2 at) {
	bool is_within = all(greaterThanEqual(at, ivec2(0))) && all(lessThan(at, ivec2(size + 0.5)));
	return is_within ? pixel_at(corner + ivec3(at, 0)) : ivec2(0);
}

bool is_outline(ivec2 at) {
	ivec2 beside = in_frame(at + ivec2(1, 0)) + in_frame(at - ivec2(1, 0));
	ivec2 over_and_under = in_frame(at + ivec2(0, 1)) + in_frame(at - ivec2(0, 1));
	return beside.x + over_and_under.x > 0 && max(size.x, size.y) >= SMALLEST_OUTLINED;
}

vec3 outline() {
	if (lighting <= WILD) {
		return lighting == REVELLER ? reveller_outline : wild_outline;
	}
	if (lighting <= FOE) {
		return lighting == FRIEND ? friend_outline : foe_outline;
	}
	return lighting == WITCH ? witch_outline : legend_outline;
}

// A figure takes only a tint from the lights, and its darks are lifted clear of the ground's.
vec3 figure(vec3 colour, vec3 light) {
	if (lighting == LEGEND) {
		return colour * min(light * 0.8 + vec3(0.2, 0.22, 0.2), 1.1);
	}
	float least = lighting == WITCH ? darkest.y : darkest.x;
	light = min(mix(light, vec3(least), 0.68) + max(least - light.g, 0.0) * 0.4, 1.15);
	float value = max(colour.r, max(colour.g, colour.b));
	return colour * light * (1.0 + 0.9 * smoothstep(0.12, 0.35, value) * max(0.7 - value, 0.0));
}

// The skylight on a crown: deep shade under it, and a lit edge on top.
vec3 on_crown(ivec2 at, float facing) {
	float height = 1.0 - floor(float(at.y) / size.y * 6.0 + 0.5 - facing * 0.6) / 6.0;
	float is_edge = float(in_frame(at - ivec2(int(style.x), 2)).x == 0);
	float caught = (0.1 + 1.15 * facing + 0.6 * is_edge) * height * height * (0.45 + 1.2 * stature);
	// From under the trees, crowns are only a dark frame for the clearing.
	return ambient * (0.8 + 0.35 * height) + moon * caught * mix(0.95, 1.25, camera_risen);
}

void fragment() {
	ivec2 at = ivec2(floor(within));
	bool is_figure = lighting >= REVELLER;
	ivec2 pixel = is_figure ? in_frame(at) : windblown(corner + ivec3(at, 0), at.x < 1, blown);
	float stump = ceil(clamp((float(at.y) - style.w) / STUMP_FADE, 0.0, 1.0) * 11.0) / 11.0;
	bool is_clear = pixel.x == 0;
	if (stump == 0.0 || (is_clear && !(is_figure && is_outline(at)))) {
		discard;
	}
	vec4 ink = ink_of(pixel, corner.z);
	int finish = int(ink.a + 0.5);
	vec3 colour = ink.rgb;
	float opacity = COLOR.a * smoothstep(0.0, 0.8, stump);
	float fog = lighting == UNLIT ? 0.0 : lamps_and_fog.a * (is_figure ? 0.4 : 1.0);

	if (is_clear) {
		colour = outline();
	} else if (lighting == SHADOW) {
		colour = shade;
		// Lamps fill in the moon's shadows.
		opacity *= (1.0 - lamps_and_fog.a) / (1.0 + lamps_and_fog.r);
	} else if (lighting == GHOST) {
		colour = COLOR.rgb;
	} else if (finish == NEON || finish == GLOW) {
		colour *= finish == NEON ? COLOR.rgb : vec3(1.0);
		fog *= 0.35;
	} else if (lighting != UNLIT) {
		vec3 normal = normal_of(pixel) * vec3(style.x, 1.0, 1.0);
		float facing = max(dot(normal, TOWARD_MOON), 0.0);
		vec3 skylight = lighting == CROWN ? on_crown(at, facing) : ambient + moon * (0.15 + 1.05 * facing);
		vec3 lamps = lamps_and_fog.rgb * (0.35 + 0.65 * max(dot(normal, toward_lamps), 0.0));
		// A trunk darkens as it climbs into the canopy.
		colour = is_figure ? figure(colour, skylight + lamps) : lamplit(colour * (0.3 + 0.7 * stump), skylight, lamps);
		// Wild eyes shine from the dark beyond her lantern.
		colour += eyeshine * float(finish == EYE && lighting == WILD) * max(1.0 - 4.0 * lamps_and_fog.r, 0.2);
	}
	if (!is_clear) {
		colour = mix(mix(colour, rage * (0.08 + dot(colour, vec3(0.62))), style.y), vec3(1.0), style.z);
	}
	ALBEDO = fogged(colour, fog);
	ALPHA = opacity;
	DEPTH = is_clear ? depths.y : depths.x;
}

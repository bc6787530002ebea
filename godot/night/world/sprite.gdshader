// Every sprite of the world, drawn from back to front. `Stamp::instance` lays out the data.
shader_type spatial;
render_mode unshaded, cull_disabled, depth_draw_always, fog_disabled;

#include "camera.gdshaderinc"
#include "noise.gdshaderinc"
#include "light.gdshaderinc"
#include "atlas.gdshaderinc"

uniform float fray_heat;
uniform vec3 dark_outline : source_color = vec3(0.06, 0.04, 0.11);
uniform vec3 foe_outline : source_color = vec3(1.0, 0.4, 0.33);
uniform vec3 witch_outline : source_color = vec3(1.0, 0.98, 0.9);
uniform vec3 legend_outline : source_color = vec3(0.62, 0.45, 0.95);
// What dancers sink into, as they give way to a fight.
uniform vec3 crowd_shade : source_color = vec3(0.17, 0.17, 0.29);
uniform vec3 rage : source_color = vec3(1.0, 0.12, 0.16);
uniform vec3 shade : source_color = vec3(0.02, 0.03, 0.09);
uniform vec3 eyeshine : source_color = vec3(0.5, 0.38, 0.08);
// The least light on a creature, and on the witch.
uniform vec2 darkest = vec2(0.92, 0.9);

const int SCENERY = 0;
const int CROWN = 1;
const int UNLIT = 2;
const int SHADOW = 3;
const int GHOST = 4;
const int REVELLER = 5;
const int HARMLESS = 6;
const int FRIEND = 7;
const int FOE = 8;
const int WITCH = 9;
const int LEGEND = 10;
const int BADGED_WITCH = 11;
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
// Mirroring, tint, flash, and the row above which a trunk fades or a friend is still a foe.
varying flat vec4 style;
varying vec4 lamps_and_fog;
varying vec3 toward_lamps;
// How much of the moon a crown catches, which parts each tree from the next.
varying flat float stature;
varying flat vec3 her_rim;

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
	her_rim = lighting == BADGED_WITCH ? COLOR.rgb : witch_outline;
	lighting = lighting == BADGED_WITCH ? WITCH : lighting;
	size = unpair(source.y);
	// A figure has room all round for its rim, and a plant a pixel for the wind to blow into.
	within = lighting >= REVELLER ? UV * (size + 6.0) - 3.0 : UV * (size + vec2(1.0, 0.0));
	vec2 offset = start.xy + round(within * scale);
	offset.x += round(offset.y * MODEL_MATRIX[2].z);
	POSITION = to_clip(on_grid(spot) + offset, PROJECTION_MATRIX);

	corner = ivec3(ivec2(unpair(source.x)), int(source.z));
	depths = (float(INSTANCE_ID) + 256.0 - vec2(0.0, INSTANCE_CUSTOM.w + 0.5)) / MOST_STAMPS;
	bool is_of_the_fight = lighting == FOE || lighting == FRIEND || lighting == UNLIT || lighting == GHOST;
	depths += lighting == WITCH ? OVER_MARKS : OVER_WARNINGS * float(is_of_the_fight && fray_heat > 0.5);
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

bool is_inked_at(ivec2 at, int reach) {
	ivec2 beside = in_frame(at + ivec2(reach, 0)) + in_frame(at - ivec2(reach, 0));
	ivec2 over_and_under = in_frame(at + ivec2(0, reach)) + in_frame(at - ivec2(0, reach));
	return beside.x + over_and_under.x > 0;
}

// Whether any pixel within two of `at` is drawn, corners included.
bool is_near_ink(ivec2 at) {
	ivec2 corners = in_frame(at + 1) + in_frame(at - 1) + in_frame(at + ivec2(1, -1)) + in_frame(at - ivec2(1, -1));
	return corners.x > 0 || is_inked_at(at, 2);
}

// The rims at a clear pixel of a figure, with 0 in alpha where there is none. A dark one parts each from its neighbours.
vec4 rim_at(ivec2 at, int side) {
	if (side == HARMLESS || max(size.x, size.y) < SMALLEST_OUTLINED) {
		return vec4(0.0);
	}
	if (is_inked_at(at, 1)) {
		return side == FOE ? vec4(foe_outline, 1.0) : vec4(side == LEGEND ? legend_outline : dark_outline, side == FRIEND ? 1.0 - style.y : 1.0);
	}
	if (side == WITCH) {
		return vec4(her_rim, float(is_near_ink(at) || is_inked_at(at, 3)));
	}
	return vec4(dark_outline, float(side == FOE && is_inked_at(at, 2)));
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

// A side is the whole body: the hostile are dark, hers are bright, and the harmless sink into the night.
vec3 in_colours_of(int side, vec3 lit, ivec2 pixel, int finish, vec3 shade_of_foe, float tint) {
	if (side == FOE) {
		// A legend keeps some of its own colours, and more of whatever glows.
		tint *= tint < 0.99 && finish == GLOW ? 0.45 : 1.0;
		return mix(lit, livery_of(pixel, corner.z, 0) * (lighting == FOE && finish != GLOW ? shade_of_foe : vec3(1.0)), tint);
	}
	if (side == FRIEND || side == HARMLESS) {
		vec3 own = side == FRIEND && finish != NEON ? livery_of(pixel, corner.z, 1) : lit;
		return mix(own, livery_of(pixel, corner.z, 2) * (0.6 + 0.55 * (ambient + moon)), tint);
	}
	float brightness = dot(lit, vec3(0.3, 0.55, 0.15));
	return mix(lit, side == REVELLER ? crowd_shade * (0.6 + 0.55 * (ambient + moon)) * (0.85 + 0.35 * brightness) : rage * (0.08 + 1.86 * brightness), tint);
}

void fragment() {
	ivec2 at = ivec2(floor(within));
	bool is_figure = lighting >= REVELLER;
	ivec2 pixel = is_figure ? in_frame(at) : windblown(corner + ivec3(at, 0), at.x < 1, blown);
	float below = float(at.y) - style.w;
	float stump = is_figure ? 1.0 : ceil(clamp(below / STUMP_FADE, 0.0, 1.0) * 11.0) / 11.0;
	// Her colours climb one that has just been won, behind a white line.
	int side = is_figure && below < 0.0 ? FOE : lighting;
	float flash = is_figure && abs(below) < 2.5 ? 1.0 : style.z;
	bool is_clear = pixel.x == 0;
	vec4 rim = is_clear && is_figure ? rim_at(at, side) : vec4(0.0);
	if (stump == 0.0 || (is_clear && rim.a == 0.0)) {
		discard;
	}
	vec4 ink = ink_of(pixel, corner.z);
	int finish = int(ink.a + 0.5);
	vec3 colour = ink.rgb;
	float opacity = COLOR.a * smoothstep(0.0, 0.8, stump);
	float fog = lighting == UNLIT ? 0.0 : lamps_and_fog.a * (is_figure ? 0.4 : 1.0);

	if (is_clear) {
		colour = rim.rgb;
		opacity *= rim.a;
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
		// A party's field lights the crowns round it in its own colour.
		lamps += lighting == CROWN ? COLOR.rgb * style.y * (0.25 + 1.1 * facing) * (0.5 + stature) : vec3(0.0);
		fog *= lighting == CROWN ? 1.0 - 0.6 * style.y : 1.0;
		// A trunk darkens as it climbs into the canopy.
		colour = is_figure ? figure(colour, skylight + lamps) : lamplit(colour * (0.3 + 0.7 * stump), skylight, lamps);
	}
	if (!is_clear && lighting != CROWN) {
		colour = in_colours_of(side, colour, pixel, finish, COLOR.rgb, side == lighting ? style.y : 1.0);
		// Wild eyes shine from the dark beyond her lantern.
		colour += eyeshine * float(finish == EYE && lighting == HARMLESS) * max(1.0 - 4.0 * lamps_and_fog.r, 0.2);
		colour = mix(colour, vec3(1.0), flash);
	}
	ALBEDO = fogged(colour, fog);
	ALPHA = opacity;
	DEPTH = is_clear ? depths.y : depths.x;
}

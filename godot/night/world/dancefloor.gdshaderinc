// The dancefloor: glass tiles in a flagstone plaza, patterned on the beat.

uniform float beat;
uniform float dancefloor_radius = 13.5;
// The share of it that has booted, and how lively it is: 0 before the first wave, then 1 to 4.
uniform float dancefloor_power;
uniform int dancefloor_intensity;
// The share of flashing that the player wants.
uniform float dancefloor_flash = 1.0;
// Where she is, for her ripples.
uniform vec2 dancefloor_steps;

const float GLASS_TILE = 0.9;
const float PLAZA_WIDTH = 4.5;

vec3 floor_neon(float number) {
	int neon = int(mod(floor(number), 5.0));
	if (neon < 2) {
		return neon == 0 ? vec3(1.0, 0.25, 0.78) : vec3(0.2, 0.92, 1.0);
	}
	if (neon < 4) {
		return neon == 2 ? vec3(0.65, 0.37, 1.0) : vec3(1.0, 0.53, 0.14);
	}
	return vec3(0.27, 1.0, 0.69);
}

// A number for each tile; tiles with the same whole part light together. It changes every four bars.
float figure(vec2 tile, float block) {
	int kind = int(mod(block, 5.0));
	if (kind == 0) {
		return length(tile) * 0.6;
	}
	if (kind == 1) {
		return (abs(tile.x) + abs(tile.y)) * 0.5;
	}
	if (kind == 2) {
		return bearing(tile.y, tile.x) / TAU * 12.0 + length(tile) * 0.4;
	}
	if (kind == 3) {
		return max(abs(tile.x), abs(tile.y));
	}
	return abs(tile.x) * 0.5 - tile.y * 0.5;
}

vec3 tile_light(vec2 tile) {
	vec2 middle = tile * GLASS_TILE;
	float from_middle = length(middle) / dancefloor_radius;
	float thump = (1.0 - fract(beat)) * dancefloor_flash;
	float march = floor(dancefloor_flash < 0.5 ? beat / 4.0 : beat);
	float ripple = 1.0 - abs(distance(middle, dancefloor_steps) - fract(beat) * 5.0);
	vec3 light = vec3(1.0, 0.93, 0.27) * max(ripple, 0.0) * thump * 0.4;
	float block = floor(beat / 16.0);
	float band = floor(figure(tile * 0.7, block)) - march;
	float is_lit = step(mod(band, 3.0), 0.5);
	float shadow = distance(middle / dancefloor_radius, vec2(-0.2 - dancefloor_power * 0.25, -0.1));
	float crescent = step(from_middle, 0.62) * step(0.55, shadow);
	if (dancefloor_intensity == 0) {
		// Until the first wave it shows the moon, waxing as the speakers boot.
		light += vec3(0.72, 0.76, 1.0) * crescent * (0.6 + 0.1 * thump + 0.1 * hash(tile));
		float twinkle = 0.6 + 0.4 * sin(night_time * 1.5 + hash(tile + 5.0) * TAU);
		light += vec3(0.7, 0.6, 0.3) * step(0.955, hash(tile)) * twinkle * (1.0 - crescent);
		return light + floor_neon(2.0) * step(0.72, from_middle) * dancefloor_power * (0.12 + is_lit * 0.5 * thump);
	}
	float colours = min(1.0 + float(dancefloor_intensity), 4.0);
	vec3 neon = floor_neon(block + mod(floor(band / 3.0), colours));
	// Once the power has gone, the glass shows only the moon.
	vec3 moonlit = moon * 0.55 * crescent;
	return mix(moonlit, light + neon * (0.03 * float(dancefloor_intensity) + is_lit * (0.42 + 0.1 * thump)), sqrt(dancefloor_power));
}

// The specks that the mirror ball throws, wheeling over the ground.
vec3 mirror_specks(vec2 place) {
	const float REACH = 36.0;
	float from_middle = length(place);
	float ring = floor(from_middle / 3.0);
	float facets = 10.0 + ring * 3.0;
	float round_it = (bearing(place.y, place.x) / TAU + night_time * 0.015) * facets + ring * 0.37;
	vec2 off_speck = vec2((fract(round_it) - 0.5) * TAU * from_middle / facets, mod(from_middle, 3.0) - 1.5);
	float own = hash(vec2(ring, mod(floor(round_it), facets)));
	float speck = step(length(off_speck), 0.22 + 0.2 * own) * max(1.0 - from_middle / REACH, 0.0);
	return mix(floor_neon(own * 5.0), vec3(1.0), 0.5) * speck * 0.6 * dancefloor_power * smoothstep(9.0, 15.0, from_middle);
}

// Draws the floor and its plaza over `colour`, and says in `glow` what of it shines.
vec3 dancefloor(vec2 place, vec3 colour, out vec3 glow) {
	glow = vec3(0.0);
	float from_middle = length(place);
	float pixel = 1.0 / camera_scale;
	if (from_middle > dancefloor_radius) {
		float course = (from_middle - dancefloor_radius) / 1.5;
		float round_it = bearing(place.y, place.x) / TAU * (44.0 + floor(course) * 6.0) + floor(course) * 0.4;
		float own = hash(floor(vec2(course, round_it)));
		// The outer course has lost some of its stones to the grass.
		if (course > 2.0 && own < 0.35) {
			return colour;
		}
		bool is_joint = fract(course) < pixel * 1.1 || fract(round_it) < pixel * 0.6;
		return is_joint ? vec3(0.17, 0.18, 0.23) : vec3(0.3, 0.32, 0.41) * (0.85 + 0.25 * own);
	}
	vec2 tile = floor(place / GLASS_TILE + 0.5);
	vec2 inside = place - (tile - 0.5) * GLASS_TILE;
	if (inside.x < pixel || inside.y < pixel / SIN_PITCH || from_middle > dancefloor_radius - 0.3) {
		// The leading takes some of the tile's light, or the floor would be as busy as its dancers.
		glow = tile_light(tile) * 0.55 * step(from_middle, dancefloor_radius - 0.3);
		return vec3(0.07, 0.06, 0.12);
	}
	glow = tile_light(tile);
	return vec3(0.1, 0.09, 0.19) * (inside.y < 2.0 * pixel / SIN_PITCH ? 1.5 : 1.0);
}

// The ground: each area's floor, footpaths, the dancefloor, the beach and the sea.
// Its mesh is a unit grid, stretched here over whatever is in view.
shader_type spatial;
render_mode unshaded, cull_disabled, depth_test_disabled, depth_draw_never, fog_disabled;

#include "lens.gdshaderinc"
#include "noise.gdshaderinc"
#include "light.gdshaderinc"
#include "atlas.gdshaderinc"
#include "dancefloor.gdshaderinc"

// For each cell: its floor, its height, how far inland it is, and how far from a path's edge.
uniform sampler2D ground_map : filter_linear, repeat_enable;
// For each floor, a row of tiles: where each lies on the atlas, and how far it has faded in.
uniform sampler2D floor_tiles : filter_nearest;
uniform float tile_scale = 10.7;
uniform vec2 ground_from;
uniform vec2 ground_to;

uniform vec3 bare_earth : source_color = vec3(0.2, 0.26, 0.24);
uniform vec3 shallows : source_color = vec3(0.2, 0.55, 0.62);
uniform vec3 deeps : source_color = vec3(0.08, 0.18, 0.42);
uniform vec3 foam : source_color = vec3(0.9, 0.97, 1.0);

const float CELL = 2.0;
const float MAP_SIDE = 192.0;
const float GRID = 80.0;
const vec2 TILE = vec2(64.0, 48.0);
const float SECONDS_PER_BREAKER = 7.0;

varying vec3 spot;
varying vec4 light_and_fog;

vec4 map_at(vec2 place) {
	return textureLod(ground_map, place / CELL / MAP_SIDE, 0.0);
}

void vertex() {
	// Vertices keep to a grid that is fixed in the world, or light would swim as the camera moves.
	vec2 spacing = ceil((ground_to - ground_from) / (GRID - 1.0) * 4.0) / 4.0;
	vec2 place = max((floor(ground_from / spacing) + round(UV * GRID)) * spacing, ground_from);
	spot = vec3(place.x, map_at(place).y, place.y);
	POSITION = to_clip(on_screen(spot), PROJECTION_MATRIX);

	float slope = map_at(place + 3.0).y - map_at(place - 3.0).y;
	float cloud = drift(place / 26.0 + night_time * 0.03);
	vec3 toward;
	vec3 light = ambient + moon * clamp(0.45 + slope * 0.3 + cloud * 0.55, 0.2, 1.3);
	light_and_fog = vec4(light + lamplight(spot, toward), fog_at(spot));
}

vec3 floor_colour(int floor_number, vec2 pixel) {
	vec2 tile = floor(pixel / TILE);
	vec4 source = texelFetch(floor_tiles, ivec2(int(hash(tile) * 4.0), floor_number), 0);
	if (source.w <= 0.0) {
		return bare_earth;
	}
	ivec3 texel = ivec3(source.xyz) + ivec3(ivec2(pixel - tile * TILE), 0);
	return mix(bare_earth, ink_of(pixel_at(texel), texel.z).rgb, source.w);
}

vec3 shore(vec3 sand, float inland, vec2 pixel, inout vec3 glow) {
	float swell = night_time / SECONDS_PER_BREAKER + drift(spot.xz / 30.0) * 0.5;
	float depth = sin(swell * TAU) * 2.0 - inland + drift(spot.xz / 3.0) * 1.2;
	if (depth < 0.0) {
		return sand * (inland < 3.5 + drift(spot.xz / 4.0) ? 0.72 : 1.0);
	}
	float breaker = fract(depth / 13.0 + swell);
	float lace = drift(spot.xz * vec2(0.7, 1.1) + night_time * 0.2);
	bool is_foam = depth < 0.5 + lace * 0.6 || (breaker < 0.1 * lace * (1.0 - depth / 34.0));
	float glint = drift(pixel / vec2(7.0, 1.0) + vec2(night_time * 0.5, 0.0)) * drift(spot.xz / 5.0 - night_time * 0.25);
	glow += moon * (is_foam ? 0.35 : step(0.7, glint) * 0.7);
	return is_foam ? foam : mix(shallows, deeps, min(floor(depth / 5.0 + lace * 0.6) / 4.0, 1.0));
}

void fragment() {
	vec2 pixel = floor(flatten(spot) * tile_scale);
	// Floors mix in small clumps along a wandering border.
	vec2 clump = floor(pixel / vec2(3.0, 2.0));
	vec2 scatter = vec2(hash(clump), hash(clump + 71.0)) - 0.5;
	float wander = drift(spot.xz / 2.5) - 0.5;
	vec2 cell = floor((spot.xz + scatter * 2.2 + wander * 4.0) / CELL);
	int floor_number = int(texelFetch(ground_map, ivec2(mod(cell + 0.5, MAP_SIDE)), 0).x + 0.5);
	vec4 here = map_at(spot.xz);
	bool is_path = here.w + scatter.x * 0.9 + wander * 1.4 < 0.0;
	vec3 colour = floor_colour(is_path ? textureSize(floor_tiles, 0).y - 1 : floor_number, pixel);

	vec3 glow = vec3(0.0);
	if (length(spot.xz) < dancefloor_radius + PLAZA_WIDTH) {
		colour = dancefloor(spot.xz, colour, glow);
	} else if (here.z < 6.0) {
		colour = shore(colour, here.z, pixel, glow);
	}
	ALBEDO = fogged(colour * light_and_fog.rgb, light_and_fog.a) + glow;
	// Transparent, so that it is drawn in order of priority like the rest.
	ALPHA = 1.0;
}

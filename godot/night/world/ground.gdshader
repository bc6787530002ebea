// The ground: each area's floor, footpaths, the dancefloor, the beach and the sea.
// Its mesh is a unit grid, stretched here over whatever is in view.
shader_type spatial;
render_mode unshaded, cull_disabled, depth_test_disabled, depth_draw_never, fog_disabled;

#include "camera.gdshaderinc"
#include "noise.gdshaderinc"
#include "light.gdshaderinc"
#include "atlas.gdshaderinc"
#include "res://godot/app/theme/bearing.gdshaderinc"
#include "dancefloor.gdshaderinc"
#include "shore.gdshaderinc"

// For each cell: its floor, its height, how far inland it is, and how far from a path's edge.
uniform sampler2D ground_map : filter_linear, repeat_enable;
// For each floor, a row of tiles: where each lies on the atlas, and how far it has faded in.
uniform sampler2D floor_tiles : filter_nearest;
uniform float tile_scale = 10.7;
uniform vec2 ground_from;
uniform vec2 ground_to;

// The box of ground on which she is fighting, as the picture's `Fray` has it.
uniform vec2 fray_centre;
uniform vec2 fray_reach;
uniform float fray_edge = 1.0;
uniform float fray_heat;

// A fight's floor is flattened toward this colour, between the dark of foes and the light of friends.
uniform vec3 fight_floor = vec3(0.16, 0.28, 0.46);
uniform float fight_flatness : hint_range(0.0, 1.0) = 0.6;
// The share of the dancefloor's light that is left to it.
uniform float glow_in_a_fight : hint_range(0.0, 1.0) = 0.25;
uniform vec3 bare_earth : source_color = vec3(0.2, 0.26, 0.24);

const int HOME = 0;
const int BEACH = 1;
const float CELL = 2.0;
const float MAP_SIDE = 192.0;
const float GRID = 80.0;
const vec2 TILE = vec2(64.0, 48.0);

varying vec3 spot;
varying vec4 lamps_and_fog;
varying float moonlight;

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
	moonlight = clamp(0.25 + slope * 0.4 + cloud * 0.75, 0.15, 1.2);
	lamps_and_fog = vec4(lamplight(spot, toward), fog_at(spot));
}

// Light falls off in hard steps, whose edges are as ragged as the ground.
vec3 stepped(vec3 lamps, float ragged) {
	const float STEPS = 9.0;
	float strength = max(max(lamps.r, lamps.g), max(lamps.b, 0.001));
	float level = floor(sqrt(strength) * STEPS + 0.4 + ragged) / STEPS;
	return lamps * level * level / strength;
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

vec3 quietened(vec3 colour, vec3 glow, float ragged) {
	float outside = length(max(abs(spot.xz - fray_centre) - fray_reach * 0.8, 0.0));
	float quiet = fray_heat * (1.0 - smoothstep(0.0, 1.0, (outside + ragged * 8.0) / max(fray_edge + 0.2 * length(fray_reach), 0.1)));
	// Lamps lighten it in hard pools, but its own colour leads.
	vec3 pools = stepped(lamps_and_fog.rgb, ragged);
	return mix(colour + glow, glow * glow_in_a_fight + fight_floor * (0.9 + 0.25 * max(pools.r, max(pools.g, pools.b))) + 0.15 * pools, quiet * fight_flatness);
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
	float ragged = (hash(floor(pixel / vec2(2.0, 1.0))) - 0.5) * 0.14 + wander * 0.4;
	if (length(spot.xz) < dancefloor_radius + PLAZA_WIDTH) {
		colour = dancefloor(spot.xz, colour, glow);
		ragged *= 0.3;
	} else if (floor_number == BEACH) {
		colour = shore(colour, spot, here.z, pixel, glow);
		// On smooth sand the steps of light would show as rings, so they break into grains.
		ragged += (hash(pixel + 5.0) - 0.5) * 0.6;
	} else {
		// Drifts of darker and lighter growth, in hard steps, keep the tiles from reading as a lawn.
		float growth = drift(spot.xz / vec2(9.0, 7.0)) * 0.7 + wander * 0.3 + scatter.y * 0.04;
		colour *= 0.74 + 0.1 * floor(growth * 6.0);
	}
	if (floor_number == HOME) {
		glow += mirror_specks(spot.xz);
	}
	vec3 skylight = ambient + moon * floor(moonlight * 5.0 + 0.5 + ragged) / 5.0;
	colour = lamplit(colour, skylight, stepped(lamps_and_fog.rgb, ragged));
	ALBEDO = quietened(fogged(colour, lamps_and_fog.a), glow, ragged);
	// Transparent, so that it is drawn in order of priority like the rest.
	ALPHA = 1.0;
}

// The camera. It projects exactly as the picture's `Camera` does, onto whole art pixels.

uniform vec2 camera_size = vec2(640.0, 360.0);
uniform vec2 camera_origin;
uniform vec3 camera_focus;
uniform float camera_scale = 10.7;
uniform float camera_bend;
uniform float camera_risen;
// How much of the sky shows, from 0 to 1.
uniform float camera_openness;
uniform float night_time;

const float SIN_PITCH = 0.5299193;
const float COS_PITCH = 0.8480481;
const float SIDEWAYS_BEND = 0.3;
// Marks are drawn after sprites. Fighters are lifted to the first of these depths, and witches to the second.
const float OVER_WARNINGS = 0.3;
const float OVER_MARKS = 0.6;

// Where a spot falls, in metres across and down, before the world bends.
vec2 flatten(vec3 spot) {
	return vec2(spot.x, spot.z * SIN_PITCH - spot.y * COS_PITCH);
}

// Where a spot falls, in art pixels from the middle of the picture, with y down.
vec2 on_screen(vec3 spot) {
	vec2 away = spot.xz - camera_focus.xz;
	float ahead = min(away.y, 0.0);
	float sunk = camera_bend * (ahead * ahead + SIDEWAYS_BEND * away.x * away.x);
	return flatten(spot - vec3(0.0, sunk, 0.0)) * camera_scale - camera_origin;
}

vec2 on_grid(vec3 spot) {
	return floor(on_screen(spot) + 0.5);
}

// How far toward the horizon a spot is, from 0 level with the focus to 1.
float toward_horizon(vec3 spot) {
	return clamp((camera_focus.z - spot.z) * 2.0 * camera_bend * COS_PITCH / SIN_PITCH, 0.0, 1.0);
}

// The renderer may draw upside down, and says so in its projection.
vec4 to_clip(vec2 pixel, mat4 projection) {
	return vec4(2.0 * pixel / camera_size * vec2(1.0, -sign(projection[1][1])), 0.5, 1.0);
}

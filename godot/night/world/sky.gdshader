// The sky that shows where the world bends away: stars and the moon, or the dawn.
shader_type spatial;
render_mode unshaded, cull_disabled, depth_test_disabled, depth_draw_never, fog_disabled;

#include "camera.gdshaderinc"
#include "noise.gdshaderinc"
#include "light.gdshaderinc"

// From -1 through 0, which is full, to 1.
uniform float moon_phase = 0.35;
// 1 when the horizon is open sea.
uniform float sea_ahead;
// For each party beyond the horizon, its colour and how many pixels it lies from the middle.
uniform vec4 far_parties[8];
// These four are the hour's, from `config/look/sky.json`.
uniform vec3 zenith = vec3(0.05, 0.05, 0.17);
uniform vec3 horizon_glow = vec3(0.36, 0.28, 0.6);
uniform float starlight = 1.0;
uniform float aurora;
uniform vec3 dawn_zenith : source_color = vec3(0.42, 0.36, 0.68);
uniform vec3 dawn_glow : source_color = vec3(1.0, 0.7, 0.42);

const float MOON_RADIUS = 19.0;

varying vec2 from_top;

void vertex() {
	// It never shows low in the picture, or at all under the trees.
	from_top = UV * camera_size * vec2(1.0, 0.85 * step(0.001, camera_openness));
	POSITION = to_clip(from_top - camera_size / 2.0, PROJECTION_MATRIX);
}

// The row, from the top, at which the ground bends out of sight, `across` pixels from the middle.
float horizon_row(float across) {
	float north = SIN_PITCH / COS_PITCH / (2.0 * camera_bend);
	return on_screen(vec3(camera_focus.x + across / camera_scale, 0.0, camera_focus.z - north)).y + camera_size.y / 2.0;
}

// The moon rises and sets behind the hills, and the sun comes up there.
vec3 with_moon(vec3 colour, vec2 pixel) {
	vec2 middle = floor(vec2(camera_size.x / 2.0 + moon_across(), camera_size.y * mix(moon_row, 0.2, dawn)));
	vec2 from_moon = (pixel - middle) / (MOON_RADIUS * (1.0 + 0.3 * dawn));
	float halo = max(1.0 - length(from_moon) / (4.0 + 4.0 * dawn), 0.0);
	colour += moon * mix(0.55, 0.3, dawn) * floor(halo * halo * 9.0) / 9.0;
	if (length(from_moon) >= 1.0) {
		return colour;
	}
	float terminator = (2.0 * abs(moon_phase) - 1.0) * sqrt(1.0 - from_moon.y * from_moon.y);
	bool is_lit = from_moon.x * sign(moon_phase + 0.001) > terminator;
	float seas = drift(from_moon * 2.0 + 3.0) * 0.7 + drift(from_moon * 5.0) * 0.3;
	vec3 face = seas > 0.58 ? vec3(0.72, 0.75, 0.88) : vec3(0.92, 0.93, 0.96);
	// Earthshine keeps the whole disc in sight, or a gibbous moon would look like an egg.
	return mix(is_lit ? face : face * vec3(0.5, 0.52, 0.72), vec3(1.0, 0.97, 0.8), dawn);
}

float cloud_at(vec2 pixel) {
	vec2 place = (pixel + vec2(floor(night_time + camera_focus.x * 0.3), 0.0)) / vec2(75.0, 15.0);
	return drift(place) * 0.75 + drift(place * vec2(5.0, 2.5)) * 0.25;
}

// Clouds are lit along the top by the moon, and from below by the dawn.
vec3 with_clouds(vec3 colour, vec2 pixel) {
	const float COVER = 0.66;
	bool is_edge = cloud_at(pixel + vec2(0.0, mix(-2.0, 3.0, step(0.5, dawn)))) < COVER;
	vec3 body = mix(horizon_glow * 0.72, vec3(0.86, 0.5, 0.58), dawn);
	vec3 edge = mix(horizon_glow * 1.05, vec3(1.0, 0.72, 0.55), dawn);
	return mix(colour, is_edge ? edge : body, 0.7 * step(COVER, cloud_at(pixel)));
}

// A curtain with a bright hem, which ripples slowly.
vec3 northern_lights(float across, float height) {
	float along = across + floor(camera_focus.x * 0.2);
	float over_hem = height - 42.0 - drift(vec2(along / 130.0, night_time * 0.05)) * 55.0;
	float fold = drift(vec2(along / 9.0, night_time * 0.2));
	float share = over_hem / (30.0 + 60.0 * fold);
	float strength = step(0.0, over_hem) * ceil(max(1.0 - share, 0.0) * 4.0) / 4.0;
	return mix(vec3(0.1, 0.55, 0.3), vec3(0.25, 0.12, 0.45), clamp(share, 0.0, 1.0)) * strength * (0.4 + 0.5 * fold);
}

// The glow of each far party, and its two searchlights.
vec3 far_lights(float across, float height) {
	vec3 light = vec3(0.0);
	for (int index = 0; index < far_parties.length(); index++) {
		vec2 away = vec2(across - far_parties[index].w, height);
		float lean = sin(night_time * 0.5 + far_parties[index].r * 9.0) * 0.3;
		float off_beam = abs(abs(away.x - away.y * lean) - away.y * 0.3);
		float beams = step(off_beam, 1.0 + height * 0.05) * max(1.0 - height / 150.0, 0.0);
		float dome = max(1.0 - length(away * vec2(0.7, 1.0)) / 85.0, 0.0);
		light += far_parties[index].rgb * (beams * 0.22 + dome * dome * 0.5);
	}
	return light * (1.0 - 0.7 * dawn);
}

// Ranges of hills, which slide by at their own speeds. The nearest is wooded.
vec3 with_hills(vec3 colour, float across, float height) {
	vec3 sky = colour;
	for (float rank = 3.0; rank > 0.0; rank--) {
		float along = across + floor(camera_focus.x * 1.6 / rank) + rank * 500.0;
		float ridge = rank * 5.0 + drift(vec2(along / 85.0, rank)) * (8.0 + rank * 11.0);
		ridge += drift(vec2(along / 21.0, rank)) * 6.0 + (rank < 1.5 ? drift(vec2(along / 4.0, 0.0)) * 4.0 : 0.0);
		// Mist lies in the valleys.
		float mist = floor(clamp((ridge - height) / 22.0, 0.0, 1.0) * 3.0) / 3.0;
		vec3 hill = mix(haze() * mix(0.82, 1.0, mist), sky, 0.24 * (rank - 1.0));
		colour = height < mix(ridge, -9.0, sea_ahead) ? hill : colour;
	}
	return colour;
}

void fragment() {
	vec2 pixel = floor(from_top);
	float across = pixel.x - camera_size.x / 2.0;
	float height = floor(horizon_row(across)) - pixel.y;
	float glow_foot = 20.0 * (1.0 - sea_ahead);
	float glow_height = max(camera_size.y * mix(0.34, 0.46, camera_risen) - glow_foot, 1.0);
	float lowness = 1.0 - smoothstep(0.0, 1.0, (floor(height / 4.0) * 4.0 - glow_foot) / glow_height);
	vec3 colour = mix(mix(zenith, horizon_glow, lowness), mix(dawn_zenith, dawn_glow, lowness), dawn);
	float star = hash(pixel + floor(vec2(camera_focus.x * 0.1, 0.0)));
	float twinkle = 0.65 + 0.35 * sin(night_time * 2.0 + star * 40000.0);
	colour += step(0.992, star) * (star > 0.998 ? 1.0 : 0.45) * twinkle * (1.0 - lowness * 0.7) * (1.0 - dawn) * 0.9 * starlight;
	colour += northern_lights(across, height) * aurora * (1.0 - dawn);
	colour = with_moon(with_clouds(colour, pixel), pixel) + far_lights(across, height);
	ALBEDO = with_hills(colour, across, height);
	ALPHA = 1.0;
}

// The sky that shows where the world bends away: stars and the moon, or the dawn.
shader_type spatial;
render_mode unshaded, cull_disabled, depth_test_disabled, depth_draw_never, fog_disabled;

#include "lens.gdshaderinc"
#include "noise.gdshaderinc"
#include "light.gdshaderinc"

uniform float dawn;
// From -1 through 0, which is full, to 1.
uniform float moon_phase = 0.35;
// From 0 in the east to 1 in the west.
uniform float moon_along;
uniform vec3 zenith : source_color = vec3(0.07, 0.06, 0.2);
uniform vec3 horizon_glow : source_color = vec3(0.2, 0.16, 0.34);
uniform vec3 dawn_zenith : source_color = vec3(0.42, 0.42, 0.7);
uniform vec3 dawn_glow : source_color = vec3(1.0, 0.68, 0.42);

const float MOON_RADIUS = 11.0;

varying vec2 from_top;

void vertex() {
	// It never shows below the middle of the picture, or at all from the ground.
	from_top = UV * lens_size * vec2(1.0, 0.5 * step(0.001, lens_risen));
	POSITION = to_clip(from_top - lens_size / 2.0, PROJECTION_MATRIX);
}

void fragment() {
	vec2 pixel = floor(from_top);
	float lowness = smoothstep(0.0, 0.3, floor(pixel.y / 4.0) * 4.0 / lens_size.y);
	vec3 colour = mix(mix(zenith, horizon_glow, lowness), mix(dawn_zenith, dawn_glow, lowness), dawn);
	float star = hash(pixel + floor(vec2(lens_focus.x * 0.1, 0.0)));
	float twinkle = 0.65 + 0.35 * sin(night_time * 2.0 + star * 40000.0);
	colour += step(0.9955, star) * twinkle * (1.0 - lowness * 0.8) * (1.0 - dawn) * 0.8;

	vec2 from_moon = (pixel - floor(vec2(lens_size.x * mix(0.74, 0.2, moon_along), 17.0))) / MOON_RADIUS;
	colour += moon * 0.35 * pow(max(1.0 - length(from_moon) / 5.0, 0.0), 2.0);
	if (length(from_moon) < 1.0) {
		float terminator = (2.0 * abs(moon_phase) - 1.0) * sqrt(max(1.0 - from_moon.y * from_moon.y, 0.0));
		bool is_lit = from_moon.x * sign(moon_phase + 0.001) > terminator;
		vec3 face = vec3(0.92, 0.94, 1.0) * (drift(from_moon * 1.8 + 3.0) > 0.6 ? 0.88 : 1.0);
		colour = mix(is_lit ? face : colour + 0.05, vec3(1.0, 0.95, 0.7), dawn);
	}
	ALBEDO = colour;
	ALPHA = 1.0;
}

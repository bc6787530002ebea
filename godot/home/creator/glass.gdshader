// The mirror behind her: bands of dusk round a pool of light, with a few stars.
shader_type canvas_item;

uniform vec3 dark : source_color = vec3(0.13, 0.11, 0.26);
uniform vec3 light : source_color = vec3(0.42, 0.33, 0.62);

const float BANDS = 6.0;

varying vec2 place;

void vertex() {
	place = VERTEX;
}

void fragment() {
	vec2 cell = floor(place);
	vec2 at = UV * (cell + 0.5) / place;
	float glow = floor(max(1.0 - length((at - vec2(0.5, 0.58)) / vec2(0.75, 0.6)), 0.0) * BANDS) / BANDS;
	float pool = step(length((at - vec2(0.5, 0.88)) / vec2(0.34, 0.04)), 1.0);
	float star = step(0.9985, fract(sin(dot(cell, vec2(12.9898, 78.233))) * 43758.5453)) * step(at.y, 0.7);
	COLOR = vec4(mix(dark, light, glow + pool * 0.5) + star * 0.6, 1.0);
}

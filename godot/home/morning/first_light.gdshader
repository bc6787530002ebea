// The sunrise behind the group picture, and its light on the meadow, which shows through below the horizon.
shader_type canvas_item;

// In art pixels.
uniform vec2 size = vec2(320.0, 200.0);
uniform float horizon = 140.0;
// From 0, to 1 for the cold morning of a lost night.
uniform float gloom = 0.0;
uniform vec3 night : source_color = vec3(0.2, 0.15, 0.43);
uniform vec3 violet : source_color = vec3(0.52, 0.27, 0.6);
uniform vec3 rose : source_color = vec3(0.96, 0.46, 0.55);
uniform vec3 amber : source_color = vec3(1.0, 0.76, 0.46);
uniform vec3 sunlight : source_color = vec3(1.0, 0.96, 0.76);

const float BANDS = 12.0;

float hash(vec2 cell) {
	return fract(sin(dot(cell, vec2(12.9898, 78.233))) * 43758.5453);
}

float drift(vec2 at) {
	vec2 cell = floor(at);
	vec2 share = smoothstep(0.0, 1.0, fract(at));
	float upper = mix(hash(cell), hash(cell + vec2(1.0, 0.0)), share.x);
	return mix(upper, mix(hash(cell + vec2(0.0, 1.0)), hash(cell + 1.0), share.x), share.y);
}

// Rounds down to a band, with a chequered seam.
float banded(float level, vec2 cell) {
	return floor(level * BANDS + mod(cell.x + cell.y, 2.0) * 0.3) / BANDS;
}

vec3 ramp(float warmth) {
	vec3 colour = mix(night, violet, clamp(warmth / 0.3, 0.0, 1.0));
	colour = mix(colour, rose, clamp((warmth - 0.3) / 0.3, 0.0, 1.0));
	colour = mix(colour, amber, clamp((warmth - 0.6) / 0.25, 0.0, 1.0));
	return mix(colour, sunlight, clamp((warmth - 0.85) / 0.3, 0.0, 1.0));
}

// How high the tops of firs stand in a column, with one every `apart` pixels.
float firs(float column, float apart, float tallest) {
	float top = 0.0;
	for (float next = -1.0; next <= 1.0; next++) {
		float tree = floor(column / apart) + next;
		float away = abs(column - floor((tree + hash(vec2(tree, apart))) * apart));
		top = max(top, tallest * (0.5 + 0.5 * hash(vec2(apart, tree))) - away * 2.6 + mod(away, 2.0));
	}
	return top;
}

vec3 sky(vec2 cell, vec2 from_sun, float radius) {
	float up = horizon - cell.y;
	float far = length(from_sun / vec2(size.x * 0.95, max(horizon, 1.0) * 0.98));
	vec2 way = from_sun / max(length(from_sun), 1.0);
	float ray = step(0.0, sin(acos(clamp(way.x, -1.0, 1.0)) * 19.0)) * (1.0 - gloom);
	float warmth = (1.0 - far) * mix(1.08, 0.8, gloom) + ray * 0.07;
	vec3 colour = ramp(banded(warmth, cell));
	colour += step(0.996, hash(cell)) * step(warmth, 0.22) * 0.5;
	colour = length(from_sun) < radius ? sunlight : colour;
	vec2 wisp = cell / vec2(46.0, 7.0);
	float cloud = drift(wisp) * 0.75 + drift(wisp * 3.0) * 0.25;
	if (cloud > 0.69 && up > radius + 22.0) {
		bool is_underside = drift(wisp + vec2(0.0, 0.3)) < drift(wisp) - 0.05;
		colour = ramp(banded(warmth, vec2(0.0)) + (is_underside ? 0.3 : 0.13));
	}
	// The land dips in the middle, to let the sun through.
	float aside = min(abs(from_sun.x) / size.x * 2.0, 1.0);
	float hills = 9.0 + aside * 16.0 + drift(vec2(cell.x / 37.0, 3.0)) * 9.0;
	colour = up < hills ? ramp(banded(warmth * 0.62, cell)) : colour;
	colour = up < 4.0 + firs(cell.x, 5.0, 9.0 + aside * 14.0) ? ramp(warmth * 0.3) : colour;
	return up < firs(cell.x, 8.0, 4.0 + aside * aside * 30.0) ? night * 0.85 : colour;
}

void fragment() {
	vec2 cell = floor(UV * size);
	float radius = clamp(horizon * 0.24, 12.0, 34.0);
	vec2 from_sun = cell - floor(vec2(size.x / 2.0, horizon - mix(14.0 + radius * 0.55, 8.0, gloom)));
	if (cell.y < horizon) {
		COLOR = vec4(sky(cell, from_sun, radius), 1.0);
	} else {
		vec2 lawn = vec2(size.x * 0.62, max(size.y - horizon, 1.0) * 1.5);
		float glow = banded(max(1.0 - length(vec2(from_sun.x, cell.y - horizon) / lawn), 0.0), cell);
		glow *= mix(1.0, 0.55, gloom);
		COLOR = vec4(mix(night, amber, min(glow * 2.0, 1.0)), mix(0.2, 0.4, gloom) + glow * 0.36);
	}
}

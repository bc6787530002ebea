// The beach and the sea, whose surf glows where it breaks.

uniform vec3 sand_tint : source_color = vec3(1.0, 0.95, 1.12);
uniform vec3 shallows : source_color = vec3(0.2, 0.62, 0.66);
uniform vec3 deeps : source_color = vec3(0.1, 0.18, 0.46);
uniform vec3 foam : source_color = vec3(0.9, 0.97, 1.0);
uniform vec3 sea_sparkle : source_color = vec3(0.1, 0.75, 0.85);

const float SECONDS_PER_BREAKER = 7.0;

// Hummocks, each with a pale crest and a shaded foot, and grains that catch the moon.
vec3 dry_sand(vec3 sand, vec2 place, float inland, vec2 pixel, inout vec3 glow) {
	vec2 dunes = place / vec2(6.0, 4.5);
	float slope = drift(dunes + vec2(0.1, 0.25)) - drift(dunes) + (hash(pixel) - 0.5) * 0.07;
	slope *= smoothstep(4.0, 14.0, inland);
	float twinkle = sin(night_time * 2.0 + hash(pixel + 9.0) * TAU);
	glow += moon * step(0.9985, hash(pixel)) * max(twinkle, 0.0);
	return sand * (slope > 0.1 ? 1.08 : slope < -0.11 ? 0.88 : 1.0);
}

// The glints on open water, which gather into a road under the moon.
float glitter(vec3 spot) {
	vec2 pixel = floor(on_screen(spot));
	float width = mix(46.0, 12.0, toward_horizon(spot));
	float road = max(1.0 - abs(pixel.x - moon_across()) / width, 0.0) * camera_openness * (1.0 - smoothstep(0.35, 0.6, moon_row) * (1.0 - dawn));
	vec2 wavelets = (pixel + camera_origin) / vec2(9.0, 1.0);
	float glint = drift(wavelets + vec2(night_time * 0.5, 0.0)) * 0.6;
	glint += drift(wavelets * vec2(1.7, 1.0) - vec2(night_time * 0.7, 31.0)) * 0.4;
	return step(0.84 - 0.5 * road, glint) * (0.35 + 1.5 * road);
}

// Draws the shore over `sand`, `inland` metres from the sea, and adds to `glow` what of it shines.
vec3 shore(vec3 sand, vec3 spot, float inland, vec2 pixel, inout vec3 glow) {
	vec2 place = spot.xz;
	// Moonlight is blue, so sand must start very warm not to come out grey.
	sand *= sand_tint * 1.3;
	float swell = night_time / SECONDS_PER_BREAKER + drift(place / 30.0) * 0.5;
	float depth = sin(swell * TAU) * 2.0 - inland + drift(place / 3.0) * 1.6;
	if (depth < 0.0) {
		bool is_wet = inland < 3.5 + drift(place / 4.0);
		glow += is_wet ? sea_sparkle * (0.1 / (1.0 - depth) + 0.6 * step(0.985, hash(pixel))) : vec3(0.0);
		return is_wet ? sand * vec3(0.62, 0.7, 0.85) : dry_sand(sand, place, inland, pixel, glow);
	}
	float breaker = fract(depth / 9.0 + swell);
	float lace = drift(place * vec2(0.7, 1.1) + night_time * 0.2);
	float surf = max(1.0 - depth / 18.0, 0.0);
	bool is_foam = depth < 0.25 + lace * 0.6 || breaker < 0.16 * (lace - 0.25) * surf;
	glow += is_foam ? moon * 0.3 : (moon + 0.22) * glitter(spot) * 0.6;
	glow += sea_sparkle * surf * (is_foam ? 0.4 : 0.07 * floor(max(0.4 - breaker, 0.0) * 10.0 + lace) * surf);
	return is_foam ? foam : mix(shallows, deeps, min(floor(depth / 3.0 + lace * 0.6) / 4.0, 1.0));
}

// The moon, the party's lights and the fog. Lights are summed at vertices, where they are cheap,
// and meet a sprite's normals in each pixel.

uniform vec3 ambient = vec3(0.17, 0.24, 0.32);
uniform vec3 moon = vec3(0.3, 0.38, 0.56);
uniform vec3 fog_colour;
uniform float dawn;
// How far distance is pale under the trees too.
uniform float paleness;
// From 0 in the east to 1 in the west.
uniform float moon_along;
// How far down the picture it is.
uniform float moon_row = 0.13;
// The air at the horizon, where the land meets the sky.
uniform vec3 night_haze = vec3(0.17, 0.19, 0.42);
uniform vec3 dawn_haze : source_color = vec3(0.8, 0.47, 0.5);
uniform int light_count;
// East, up, south and reach.
uniform vec4 light_spots[20];
uniform vec3 light_colours[20];

// Right, down and toward the viewer, as normals are.
const vec3 TOWARD_MOON = vec3(-0.45, -0.75, 0.5);
const float FALLOFF = 1.8;

// The light that reaches a spot, and the way that most of it comes from.
vec3 lamplight(vec3 spot, out vec3 toward) {
	vec3 sum = vec3(0.0);
	toward = vec3(0.0, 0.0, 0.02);
	for (int index = 0; index < light_count; index++) {
		vec3 way = light_spots[index].xyz - spot;
		float distance_off = length(way * vec3(1.0, 0.6, 1.0));
		float strength = pow(max(1.0 - distance_off / light_spots[index].w, 0.0), FALLOFF);
		sum += light_colours[index] * strength;
		toward += vec3(way.x, -way.y, way.z) / (distance_off + 1.0) * strength;
	}
	toward = normalize(toward);
	// Lights that pile up saturate rather than burn out.
	return sum * 1.5 / (1.0 + 0.45 * max(sum.r, max(sum.g, sum.b)));
}

// Snow and sand under many lamps keep their colour, and stay below the bloom.
vec3 softened(vec3 colour) {
	const float KNEE = 0.42;
	float peak = max(colour.r, max(colour.g, max(colour.b, KNEE)));
	return colour * (KNEE + (peak - KNEE) / (1.0 + 2.6 * (peak - KNEE))) / peak;
}

// A colour under the sky and lamps. Lamps lend their own hue, or amber on grass would be more green.
vec3 lamplit(vec3 colour, vec3 skylight, vec3 lamps) {
	vec3 bleached = mix(colour, vec3(dot(colour, vec3(0.36, 0.5, 0.2))), 0.4);
	// Blue skylight under amber would make grey, so it gives way to the lamps.
	skylight /= 1.0 + 0.7 * max(lamps.r, max(lamps.g, lamps.b));
	return softened(mix(colour, bleached, dawn) * skylight + mix(bleached, vec3(0.4), 0.22) * lamps * 1.25);
}

// The moon's column, or the sun's, in pixels from the middle. It keeps between the HUD's corners.
float moon_across() {
	return floor(camera_size.x * mix(0.05, -0.2, min(0.55 + moon_along * 0.45, 1.0)));
}

// How thick the fog is between the camera and a spot.
float fog_at(vec3 spot) {
	// A wider picture sees further.
	vec2 away = (spot.xz - camera_focus.xz) * min(400.0 / min(camera_size.x, camera_size.y), 1.0);
	float gloom = 0.7 * smoothstep(24.0, 90.0, length(away * vec2(0.85, away.y < 0.0 ? 1.15 : 0.7)));
	return mix(gloom, 0.88 * smoothstep(mix(0.62, 0.28, camera_risen), 1.0, toward_horizon(spot)), camera_openness);
}

vec3 haze() {
	return mix(night_haze, dawn_haze, dawn);
}

// Under the trees distance is dark, and under the sky it is pale.
vec3 fogged(vec3 colour, float fog) {
	vec3 gloom = mix(fog_colour * 0.7 + ambient * 0.14, dawn_haze * 0.6, dawn);
	return mix(colour, mix(gloom, haze(), max(camera_openness, paleness)), fog);
}

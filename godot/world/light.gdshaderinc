// The moon, the party's lights and the fog. Lights are summed at vertices, where they are cheap,
// and meet a sprite's normals in each pixel.

uniform vec3 ambient = vec3(0.17, 0.24, 0.32);
uniform vec3 moon = vec3(0.3, 0.38, 0.56);
uniform vec3 fog_colour;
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

// How thick the fog is between the camera and a spot.
float fog_at(vec3 spot) {
	vec2 away = spot.xz - lens_focus.xz;
	vec2 reach = mix(vec2(22.0, 95.0), vec2(35.0, 135.0), lens_risen);
	float distant = 0.8 * smoothstep(reach.x, reach.y, length(away * vec2(0.85, away.y < 0.0 ? 1.15 : 0.7)));
	// From above, haze lies between her and the forest, which is what shows her height.
	return mix(distant, 1.0, 0.14 * lens_risen);
}

vec3 fogged(vec3 colour, float fog) {
	return mix(colour, fog_colour * 1.25 + ambient * 0.18, fog);
}

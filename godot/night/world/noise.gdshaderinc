// Randomness that depends on place alone.

float hash(vec2 cell) {
	uvec2 bits = uvec2(ivec2(cell) + 65536);
	uint word = bits.x * 1597334677u ^ bits.y * 3812015801u;
	word = (word ^ (word >> 15u)) * 2246822519u;
	return float((word ^ (word >> 13u)) >> 8u) / 16777216.0;
}

// From 0 to 1, drifting over about one unit.
float drift(vec2 place) {
	vec2 cell = floor(place);
	vec2 share = smoothstep(0.0, 1.0, place - cell);
	float upper = mix(hash(cell), hash(cell + vec2(1.0, 0.0)), share.x);
	float lower = mix(hash(cell + vec2(0.0, 1.0)), hash(cell + 1.0), share.x);
	return mix(upper, lower, share.y);
}

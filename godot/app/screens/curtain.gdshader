// Covers the screen with stars that swell until they meet. The colour's alpha says how far.
shader_type canvas_item;

const float CELL = 16.0;
// How far the right of the screen lags behind the left.
const float LAG = 0.5;

varying vec2 place;

void vertex() {
	place = VERTEX;
}

void fragment() {
	vec2 from_middle = abs(fract((floor(place) + 0.5) / CELL) - 0.5);
	float star = (sqrt(from_middle.x) + sqrt(from_middle.y)) / sqrt(2.0);
	COLOR.a = step(star + UV.x * LAG, COLOR.a * (1.0 + LAG));
}

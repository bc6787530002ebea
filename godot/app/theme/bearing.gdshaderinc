// `atan(y, x)`, which GLSL leaves undefined where both are zero.
float bearing(float y, float x) {
	return x == 0.0 && y == 0.0 ? 0.0 : atan(y, x);
}

extends Control
## Stars over a line of firs, behind the settings. They show what `brightness` does to a night.

const BANDS: int = 12
const UNITS_TO_A_STAR: int = 1400
const FIR_APART: int = 11
const BOUGH: int = 3

@export var zenith: Color = Color(0.05, 0.04, 0.11)
@export var horizon: Color = Color(0.27, 0.13, 0.36)
@export var starlight: Color = Color(1.0, 0.93, 0.8)
@export var far_firs: Color = Color(0.13, 0.08, 0.22)
@export var near_firs: Color = Color(0.05, 0.04, 0.1)


func _ready() -> void:
	Settings.changed.connect(queue_redraw)


func _draw() -> void:
	var dice: RandomNumberGenerator = RandomNumberGenerator.new()
	dice.seed = 0
	for band: int in BANDS:
		var share: float = float(band) / BANDS
		draw_rect(
			Rect2(Vector2(0.0, floorf(size.y * share)), size),
			_lit(zenith.lerp(horizon, share ** 2))
		)
	for _star: int in int(size.x * size.y / UNITS_TO_A_STAR):
		var place: Vector2 = (size * Vector2(dice.randf(), dice.randf())).floor()
		draw_rect(Rect2(place, Vector2.ONE), Color(starlight, dice.randf()))
	_draw_firs(dice, 110, _lit(far_firs))
	_draw_firs(dice, 60, _lit(near_firs))


func _lit(colour: Color) -> Color:
	var power: float = 1.0 / Settings.brightness
	return Color(colour.r ** power, colour.g ** power, colour.b ** power)


func _draw_firs(dice: RandomNumberGenerator, tallest: int, colour: Color) -> void:
	for x: int in range(0, int(size.x) + FIR_APART, FIR_APART):
		var height: int = int(tallest * dice.randf_range(0.5, 1.0))
		for depth: int in range(0, height, BOUGH):
			var reach: float = floorf(depth / 6.0) + depth % (BOUGH * 3) / float(BOUGH)
			draw_rect(Rect2(x - reach, size.y - height + depth, reach * 2.0 + 1.0, BOUGH), colour)

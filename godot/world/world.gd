class_name World
extends Control
## Draws the night at art-pixel size, and scales it to the screen by a whole number.

## The picture overhangs the screen by this many art pixels, to be shifted by part of one.
const OVERHANG: int = 2
const BLOOM_SHRINK: int = 4
const HURT_FADES_PER_SECOND: float = 2.0

## The fewest and most art rows that zooming may show.
@export var row_limits: Vector2i = Vector2i(220, 560)

var _zoom: int = 0
## Screen pixels to an art pixel.
var _pixel_size: int = 1
var _hurt: float = 0.0

@onready var view: NightView = %View
@onready var _art: SubViewport = %Art
@onready var _bloom: SubViewport = %Bloom
@onready var _bright: TextureRect = %Bright
@onready var _picture: TextureRect = %Picture
@onready var _finish: ShaderMaterial = _picture.material


func _ready() -> void:
	_picture.texture = _art.get_texture()
	_bright.texture = _art.get_texture()
	_finish.set_shader_parameter(&"bloom", _bloom.get_texture())
	get_window().size_changed.connect(_fit)
	_fit()


## Starts showing a night, with all that is in view already loaded.
func begin(night: Night) -> void:
	view.begin(night)
	settle()


func settle() -> void:
	view.settle(_art.size)


func draw_frame(seconds: float) -> void:
	view.draw_frame(seconds, _art.size)
	_hurt = maxf(_hurt - HURT_FADES_PER_SECOND * seconds, 0.0)
	_finish.set_shader_parameter(&"hurt", _hurt)
	var slack: Vector2 = Vector2(get_window().size - _art.size * _pixel_size) / 2.0
	var corner: Vector2 = (slack + view.remainder() * _pixel_size).round()
	_picture.position = corner / get_window().content_scale_factor
	_picture.scale = Vector2.ONE * _units_per_pixel()


func flash_hurt() -> void:
	_hurt = 1.0


## Makes art pixels larger or smaller by whole screen pixels, within the limits.
func zoom(steps: int) -> void:
	var wanted: int = _pixel_size + steps
	var rows: float = PixelScale.short_side(get_window()) / maxf(wanted, 0.5)
	if rows >= row_limits.x and rows <= row_limits.y:
		_zoom += steps
		_fit()


## Where something `height` metres over `place` is on the screen.
func on_screen(place: Vector2, height: float) -> Vector2:
	return size / 2.0 + view.on_screen(place, height) * _units_per_pixel()


## The place that has something `height` metres over it at `point` on the screen.
func place_at(point: Vector2, height: float) -> Vector2:
	return view.place_at((point - size / 2.0) / _units_per_pixel(), height)


func _units_per_pixel() -> float:
	return _pixel_size / get_window().content_scale_factor


func _fit() -> void:
	_pixel_size = maxi(PixelScale.for_window(get_window()) + _zoom, 1)
	var half: Vector2 = Vector2(get_window().size) / (2.0 * _pixel_size)
	_art.size = (Vector2i(half.ceil()) + Vector2i.ONE * OVERHANG) * 2
	_bloom.size = _art.size / BLOOM_SHRINK
	_picture.size = _art.size

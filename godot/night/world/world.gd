class_name World
extends Control
## Draws one seat's night at art-pixel size, and scales it by a whole number to fill its window,
## or its pane of a split screen.

## The picture overhangs the screen by this many art pixels, to be shifted by part of one.
const OVERHANG: int = 2
const BLOOM_SHRINK: int = 4
const HURT_FADES_PER_SECOND: float = 2.0
## A zoom this near its end, in screen pixels to an art pixel, has arrived.
const ZOOM_ARRIVED: float = 0.004

## The fewest and most art rows that zooming may show.
@export var row_limits: Vector2i = Vector2i(200, 560)
## How fast a zoom eases, per second.
@export_range(1.0, 20.0) var zoom_rate: float = 5.0
## The share of the picture's height that tilt-shift leaves sharp: on the ground, and aloft.
@export var sharp_band: Vector2 = Vector2(0.8, 0.7)
## Its blur at the picture's edge, in art pixels: on the ground, and aloft.
@export var blur: Vector2 = Vector2(0.9, 1.0)

## The beats by which the music that is heard trails the rules' clock.
var beat_lag: float:
	set(beats):
		look.beat_lag = beats
	get:
		return look.beat_lag
## Null unless it is held still for a photo.
var still: Still

var _zoom: int = 0
## Screen pixels to an art pixel. It is whole except while a zoom is moving.
var _pixel_size: float = 1.0
## Of its window or its pane, as they were when the frame began.
var _pixels: Vector2i
var _pixels_per_unit: Vector2 = Vector2.ONE
var _hurt: float = 0.0
var _has_tilt_shift: bool = true

@onready var view: NightView = %View
@onready var look: Look = %Look
@onready var _art: SubViewport = %Art
@onready var _bloom: SubViewport = %Bloom
@onready var _bright: TextureRect = %Bright
@onready var _picture: TextureRect = %Picture
@onready var _finish: ShaderMaterial = _picture.material


func _ready() -> void:
	_picture.texture = _art.get_texture()
	_bright.texture = _art.get_texture()
	_finish.set_shader_parameter(&"picture", _art.get_texture())
	_finish.set_shader_parameter(&"bloom", _bloom.get_texture())
	get_window().size_changed.connect(_follow_window)
	# The editor, which shows worlds too, has no player.
	if not Engine.is_editor_hint():
		Settings.changed.connect(_suit_settings)
		_suit_settings()
	_ease_zoom(1.0)


# The editor takes a scene out of the tree whenever another tab is shown.
func _exit_tree() -> void:
	if not Engine.is_editor_hint():
		view.end()


## Starts showing what a seat sees, with all that is in view already loaded. Whoever gives it an
## `atlas` ends that one's frames.
func begin(seat: Seat, atlas: SpriteAtlas = null) -> void:
	if atlas:
		view.begin_sharing(seat, atlas)
	else:
		view.begin(seat)
	settle()


func settle() -> void:
	_ease_zoom(1.0)
	view.settle(_art.size)


func draw_frame(seconds: float) -> void:
	if still:
		_draw_still()
		return
	_ease_zoom(1.0 if look.reduces_motion else 1.0 - exp(-zoom_rate * seconds))
	view.draw_frame(seconds, _art.size)
	_hurt = maxf(_hurt - HURT_FADES_PER_SECOND * seconds, 0.0)
	var risen: float = view.risen()
	_finish.set_shader_parameter(&"hurt", _hurt * look.flash_wanted)
	_finish.set_shader_parameter(&"sharp_band", lerpf(sharp_band.x, sharp_band.y, risen))
	_finish.set_shader_parameter(&"blur", lerpf(blur.x, blur.y, risen) * int(_has_tilt_shift))
	_place_picture()


## Has it drawn by `still`; or as it was before.
func hold_still(is_still: bool) -> void:
	still = Still.new(get_window(), _pixel_size, row_limits.y) if is_still else null
	_suit_settings()
	_ease_zoom(0.0)
	view.look_aside(Vector2.ZERO, _art.size)
	draw_frame(0.0)


## Draws the finished picture on a canvas item of the renderer's, in the window's pixels.
func print_on(item: RID) -> void:
	var to_pixels: Vector2 = Vector2.ONE * get_window().content_scale_factor
	RenderingServer.canvas_item_set_transform(item, _picture.get_transform().scaled(to_pixels))
	RenderingServer.canvas_item_set_material(item, _finish.get_rid())
	_picture.texture.draw_rect(item, Rect2(Vector2.ZERO, _picture.size), false)


func flash_hurt() -> void:
	_hurt = 1.0


## Makes art pixels larger or smaller by whole screen pixels, within the limits.
func zoom(steps: int) -> void:
	if still:
		still.zoom(steps)
	# In the smallest windows the limits would leave no step at all.
	elif (
		_allows(_chosen_size() + steps) or (absi(_zoom + steps) <= 1 and _chosen_size() + steps > 0)
	):
		_zoom += steps


## Where something `height` metres over `place` is on the screen.
func on_screen(place: Vector2, height: float) -> Vector2:
	return size / 2.0 + view.on_screen(place, height) * _units_per_pixel()


## The place that has something `height` metres over it at `point` on the screen.
func place_at(point: Vector2, height: float) -> Vector2:
	return view.place_at((point - size / 2.0) / _units_per_pixel(), height)


## How many of each side are on the screen, as `NightView.census` gives them.
func census() -> Dictionary:
	return view.census(size / _units_per_pixel())


## The middles of the foes and of her animals, on the screen.
func fighters() -> PackedVector2Array:
	return Transform2D(0.0, Vector2.ONE * _units_per_pixel(), 0.0, size / 2.0) * view.fighters()


## Where her sprite's pivot was drawn, in the window's pixels.
func witch_in_window() -> Vector2:
	var in_picture: Vector2 = _picture.size / 2.0 + view.witch_pixel()
	return _picture.get_transform() * in_picture * get_window().content_scale_factor


## Where the pivot of the witch of that number was last drawn, on the screen.
func witch_on_screen(number: int) -> Vector2:
	return _picture.get_transform() * (_picture.size / 2.0 + view.pixel_of_witch(number))


## The last frame's draw calls: those of the art and the bloom, and one for the finish.
func draw_calls() -> int:
	var calls: Viewport.RenderInfo = Viewport.RENDER_INFO_DRAW_CALLS_IN_FRAME
	var art: int = _art.get_render_info(Viewport.RENDER_INFO_TYPE_VISIBLE, calls)
	return art + _bloom.get_render_info(Viewport.RENDER_INFO_TYPE_CANVAS, calls) + 1


func _follow_window() -> void:
	# Its screen may have been taken away, and not yet freed.
	if is_inside_tree():
		_ease_zoom(1.0)


func _suit_settings() -> void:
	_finish.set_shader_parameter(&"gamma", Settings.brightness)
	look.shake_wanted = 0.0 if still else Settings.shake
	look.is_a_photo = still != null
	look.flash_wanted = Settings.flash
	look.reduces_motion = Settings.reduced_motion
	look.marks_sides = Settings.colour_blind_marks
	look.is_plain = Settings.quality == 0
	_has_tilt_shift = Settings.quality == 2


## With whole, hard and upright pixels, and no red edges.
func _draw_still() -> void:
	_measure()
	_size_art(still.pixel_size)
	view.look_aside(still.aside, _art.size)
	view.draw_frame(0.0, _art.size)
	_finish.set_shader_parameter(&"hurt", 0.0)
	_finish.set_shader_parameter(&"blur", 0.0)
	_place_picture()


func _drawn_size() -> float:
	return float(still.pixel_size) if still else _pixel_size


func _units_per_pixel() -> float:
	return _drawn_size() / _pixels_per_unit.x


## Null unless the screen is split.
func _pane() -> SubViewport:
	return get_viewport() as SubViewport


func _measure() -> void:
	var pane: SubViewport = _pane()
	if pane:
		_pixels = pane.size
		_pixels_per_unit = pane.get_final_transform().get_scale()
	else:
		_pixels = get_window().size
		_pixels_per_unit = Vector2.ONE * get_window().content_scale_factor


func _chosen_size() -> int:
	var usual: int = PixelScale.for_window(get_window())
	if _pane():
		usual = floori(PixelScale.for_pane(_pixels, get_window()))
	return maxi(usual + _zoom, 1)


func _allows(pixel_size: int) -> bool:
	var rows: float = mini(_pixels.x, _pixels.y) / maxf(pixel_size, 0.5)
	return rows >= row_limits.x and rows <= row_limits.y


func _ease_zoom(share: float) -> void:
	_measure()
	var wanted: int = _chosen_size()
	var framed: int = view.pixel_size(wanted, PixelScale.short_side(get_window()))
	# The view has its own limit on pulling out.
	if (framed < wanted or _allows(framed)) and not look.reduces_motion:
		wanted = framed
	_pixel_size = lerpf(_pixel_size, wanted, share)
	if absf(_pixel_size - wanted) < ZOOM_ARRIVED:
		_pixel_size = wanted
	# The picture is as large as the wider end of the zoom, so it is resized only once.
	_size_art(minf(floorf(_pixel_size), wanted))


func _size_art(pixel_size: float) -> void:
	var half: Vector2 = Vector2(_pixels) / (2.0 * pixel_size)
	var art_size: Vector2i = (Vector2i(half.ceil()) + Vector2i.ONE * OVERHANG) * 2
	if _art.size != art_size or _picture.size != Vector2(art_size):
		_art.size = art_size
		_bloom.size = art_size / BLOOM_SHRINK
		_picture.size = art_size


func _place_picture() -> void:
	var window: Vector2 = _pixels
	var roll: float = view.roll()
	# A rolled picture must grow to keep its corners off the screen.
	var pixel_size: float = _drawn_size() * (1.0 + absf(roll) * window.aspect())
	var middle: Vector2 = (window / 2.0 + view.remainder() * _drawn_size()).round()
	var corner: Vector2 = middle - (_picture.size / 2.0 * pixel_size).rotated(roll)
	_picture.position = corner / _pixels_per_unit
	_picture.rotation = roll
	_picture.scale = Vector2.ONE * pixel_size / _pixels_per_unit

class_name Pane
extends Control
## All that belongs to one seat: her picture, her HUD, her controls and her map.
##
## Alone it fills the window. On a couch it is in a `PaneFrame`, and hears only her own devices.

var seat: Seat
var controller: Controller
## Whether something that is for every seat, such as the pause card, lies over it.
var is_covered: bool = false

@onready var world: World = %World
@onready var hud: Hud = %Hud
@onready var map: MapCard = %Map
@onready var touch: TouchControls = %Touch
@onready var player_input: PlayerInput = %PlayerInput


func _ready() -> void:
	touch.pinched.connect(world.zoom)
	touch.stack_shown_in = hud.stack


func _unhandled_input(event: InputEvent) -> void:
	if is_covered:
		return
	if not event.is_action_pressed(&"map"):
		world.zoom(0 if map.visible else Zooming.steps_of(event))
	elif map.visible:
		map.hide()
	else:
		map.open(seat)


## Its `world` must be begun too.
func begin(its_seat: Seat, its_controller: Controller) -> void:
	seat = its_seat
	controller = its_controller
	player_input.controller = controller
	map.controller = controller
	hud.begin(seat, world, controller)
	touch.show_spell(seat.spell())


## Whether her devices are kept from her witch. Time need not have stopped.
func is_input_held() -> bool:
	return is_covered or map.visible


## Gives her witch the controls for a frame that is about to be played.
func steer(seconds: float) -> void:
	if is_input_held():
		player_input.rest(seat)
	else:
		player_input.wants_a_truce = hud.tutorial.calls_a_truce()
		player_input.steer(seat, seconds)


## Shows her the news of the frame that was played, and shakes her pad. Gives that news.
func take_news() -> Array[News]:
	var all: Array[News] = seat.news()
	for news: News in all:
		hud.tell(news)
		if news.kind == News.HURT:
			world.flash_hurt()
	var jolt: Jolt = seat.jolt()
	if jolt and not seat.is_played_by_bot():
		Rumble.play(jolt.strength, jolt.seconds, controller)
	return all


func draw_frame(seconds: float, beat_lag: float) -> void:
	world.beat_lag = beat_lag
	world.draw_frame(seconds)
	hud.refresh(seconds)
	var is_held: bool = is_input_held()
	hud.visible = not is_held
	if map.visible:
		map.follow(seconds, world.view.pings())
	touch.visible = controller.kind == Device.Kind.TOUCH and not is_held
	touch.set_process_unhandled_input(not is_held)
	touch.offer_ping(seat.has_company())
	if touch.visible:
		touch.show_hype(hud.figures.hype, hud.figures.beat - beat_lag)

class_name ProblemCard
extends Control
## Says why the game cannot start.

signal quit_wanted

@onready var _problem: Label = %Problem


func _ready() -> void:
	var quit: Button = %Quit
	quit.pressed.connect(quit_wanted.emit)
	quit.visible = OS.has_feature("pc")
	quit.grab_focus()


func explain(problem: String) -> void:
	_problem.text = problem

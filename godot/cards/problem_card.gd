class_name ProblemCard
extends Control
## Says why the game cannot start.

@onready var _problem: Label = %Problem


func explain(problem: String) -> void:
	_problem.text = problem

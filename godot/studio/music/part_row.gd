@tool
class_name PartRow
extends HBoxContainer
## One part of the music, with its mute and solo switches.

@onready var mute: Button = %Mute
@onready var solo: Button = %Solo
@onready var title: Button = %Title

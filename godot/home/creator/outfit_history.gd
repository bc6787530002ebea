class_name OutfitHistory
## The outfits that she has had in this visit to the wardrobe, for Undo and Redo.

var _profile: Profile
var _outfits: PackedStringArray = []
var _present: int = 0


func _init(profile: Profile) -> void:
	_profile = profile
	_outfits.append(profile.outfit_snapshot())


## Ends one change, if she has made any since the last. What had been undone is forgotten.
func note() -> void:
	var outfit: String = _profile.outfit_snapshot()
	if outfit != _outfits[_present]:
		_present += 1
		_outfits.resize(_present)
		_outfits.append(outfit)


func can_undo() -> bool:
	return _present > 0


func can_redo() -> bool:
	return _present < _outfits.size() - 1


func undo() -> void:
	_go(-1)


func redo() -> void:
	_go(1)


func _go(steps: int) -> void:
	note()
	_present = clampi(_present + steps, 0, _outfits.size() - 1)
	_profile.revert_outfit(_outfits[_present])

extends ShelfEntry


func has_prize(store: ShelfStore) -> bool:
	return CausewayAnnals.of(store).records().has_prize


func progress_line(store: ShelfStore) -> String:
	var depth: int = CausewayAnnals.of(store).records().deepest_floor
	return tr("Deepest floor: %d") % depth if depth > 0 else tr("Build as you fight")


func prize_line(store: ShelfStore) -> String:
	if has_prize(store):
		return tr("The antlers are yours")
	return tr("Reach floor %d to earn antlers") % CausewayAnnals.of(store).records().floor_for_prize

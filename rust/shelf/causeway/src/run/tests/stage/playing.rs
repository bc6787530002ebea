//! Playing a scene.

use super::*;

impl Run {
    #[track_caller]
    pub(crate) fn press(&mut self, input: Input) -> &mut Self {
        assert_eq!(self.play(input), Ok(()), "{input:?}");
        self
    }

    #[track_caller]
    pub(crate) fn go(&mut self, way: Direction) -> &mut Self {
        self.press(Input::Step(way))
    }

    /// Lets the clock pass so many turns, so that the hero does not heal by waiting.
    pub(crate) fn idle(&mut self, turns: u32) -> &mut Self {
        for _ in 0..turns {
            self.press(Input::Time(self.tick_ms() as u16));
        }
        self
    }

    #[track_caller]
    pub(crate) fn drop_shape(&mut self, shape: &'static str, x: i32) -> &mut Self {
        self.hang(shape, x);
        self.press(Input::HardDrop)
    }

    /// Drops an upright I down the right edge, to clear so many rows from under the hero.
    pub(crate) fn clear(&mut self, rows: usize) -> &mut Self {
        let mut ground = vec!["####@####.", "########..", "########.."];
        ground.extend(vec!["########.."; 4 - rows]);
        ground.extend(vec!["#########."; rows]);
        self.pave(&ground);
        self.hang("i", 9).rotate();
        self.press(Input::HardDrop)
    }

    /// Sets a fixture beside the hero, and steps on it.
    #[track_caller]
    pub(crate) fn step_on(&mut self, fixture: Fixture) -> &mut Self {
        let hero = self.state.hero.cell;
        let mut ways = Direction::ALL.into_iter();
        let way = ways.find(|&way| self.is_free(hero.step(way))).unwrap();
        self.furnish(hero.step(way), fixture);
        self.go(way)
    }

    /// Steps into a fixture of the waystation, from the aisle beside it.
    #[track_caller]
    pub(crate) fn call_on(&mut self, host: Fixture) -> &mut Self {
        let seat = self.cells_of(host)[0];
        let is_aisle = |cell: &Cell| self.is_bare_floor(*cell);
        let aisle = seat.neighbours().into_iter().find(is_aisle).unwrap();
        self.state.hero.cell = aisle;
        self.go(aisle.ways_to(seat).into_iter().flatten().next().unwrap())
    }

    /// Tries the choice of the open dialog that does this.
    #[track_caller]
    pub(crate) fn try_deed(&mut self, deed: Deed) -> Result<(), Refusal> {
        let index = self.deeds().iter().position(|&it| it == deed);
        self.play(Input::Choose(index.expect("it is offered") as u8))
    }

    #[track_caller]
    pub(crate) fn pick(&mut self, deed: Deed) -> &mut Self {
        assert_eq!(self.try_deed(deed), Ok(()), "{deed:?}");
        self
    }

    #[track_caller]
    pub(crate) fn take_stairs(&mut self, deed: Deed) -> &mut Self {
        self.state.prompts = [Prompt::Stairs].into();
        self.pick(deed)
    }

    /// Kills a monster outright, and closes any offers that this earns.
    pub(crate) fn slay(&mut self, index: usize) -> &mut Self {
        self.events.clear();
        self.hurt_monster(index, i32::MAX, Cause::Spell);
        self.bury_the_dead();
        let prompts = &mut self.state.prompts;
        prompts.retain(|it| !matches!(it, Prompt::Offer(_)));
        self
    }

    /// Throws the piece away for the next, and gives that.
    pub(crate) fn next_piece(&mut self) -> Piece {
        self.events.clear();
        self.spawn_piece();
        self.piece().unwrap().clone()
    }
}

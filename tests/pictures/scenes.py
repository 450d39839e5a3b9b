"""Short plays through the pins. Each yields a name whenever a picture is to be taken."""

from tablebox.badges import Badge
from tablebox.chance import Chance
from tablebox.circus.magician import Dice, Spell
from tablebox.circus.views.companion import Act
from tablebox.devices.power import LOW_VOLTAGE
from tablebox.gobbit.cards import Back, card
from tablebox.gobbit.match import Match
from tablebox.gobbit.modes.dealer.options import Terms
from tablebox.gobbit.modes.dealer.state import DealerState
from tablebox.gobbit.round import Options, Round
from tablebox.gobbit.table import Slap
from tablebox.gobbit.views.dealer import DeedResult, LiveTable
from tablebox.gobbit.views.examples import NewBack
from tablebox.seats import FAR, LEFT, NEAR, RIGHT, SEATS
from tablebox.settings import Fitted, Settings
from tablebox.simulator.rehearsal import Rehearsal, StoreInMemory
from tablebox.simulator.robots import Robots
from tablebox.storage.declared import GUIDES_SHOWN
from tablebox.storage.memory import Memory
from tablebox.units import MINUTE, MS, SECOND, US
from tablebox.views.base import Action
from tests.stored import LONG_RECORD, lineup_of, save_dealer_game, with_results

SCENES = {}


def scene(play):
    SCENES[play.__name__] = play
    return play


class Studio:
    """Switches boxes on, and keeps the latest, whose picture is taken."""

    def __init__(self, language, folder, colour_screen=None):
        self.colour_screen = colour_screen
        self.language, self.folder, self.table = language, folder, None

    def power_on(self, dice=None, fitted=None, asked=False, **options):
        self.close()
        settings = Settings(
            language=self.language,
            names={Badge.ROCKET: "Маша <3"},
            circus=dice or Dice(),
            fitted=fitted or Fitted(),
        )
        self.table = Rehearsal(settings, colour_screen=self.colour_screen, **options)
        robots = Robots(self.table)
        if not asked:
            robots.choose_language()
        return self.table, robots

    def deal(
        self,
        tops,
        *,
        bots=(),
        cemetery=(),
        score=0,
        decks=4,
        back=Back.FLUTE,
        one_round=False,
        slow=None,
        teaches=(),
        **options,
    ):
        """Dealer with these cards open. A seat with None is a ghost."""
        piles = {seat: [card(top, back)] * seat if top else [] for seat, top in tops.items()}
        rest = {seat: [card("red gorilla")] * decks if top else [] for seat, top in tops.items()}
        terms = Terms(options=Options(**options), one_round=one_round)
        match = Match(lineup_of(tops, dict.fromkeys(bots, 0)).players)
        if not one_round:
            match.score(NEAR, score)
        game = DealerState(match, terms, dict.fromkeys(bots, 0), Chance(1), NEAR)
        for seat, player in match.players.items():
            game.reactions[player] = [300 * MS + seat * 21 * MS, 700 * MS]
            if slow:
                game.reactions[player] = [(900 if seat == slow else 400) * MS] * 9
        game.round = Round.arrange(rest, piles, cemetery, options=terms.options)
        memory, store = Memory({}, Settings()), StoreInMemory()
        save_dealer_game(memory, game)
        known = [f"dealer/{slap.name.lower()}" for slap in Slap if slap not in teaches]
        memory.put(GUIDES_SHOWN, ("dealer/read", *known))
        store.write(memory.documents)
        table, robots = self.power_on(store=store)
        table.tap(NEAR)
        self.wait_for(LiveTable)
        return table, robots

    def wait_for(self, kind):
        self.table.wait_for(lambda: isinstance(self.table.screen, kind), MINUTE)

    def slaps(self, *hands):
        for seat, ms in hands:
            self.table.slap(seat, round(ms * 1000) * US)

    def close(self):
        if self.table:
            self.table.close()


def each_entry(table, *names):
    for name in names:
        yield name
        table.tap(RIGHT)


def each_rule(table, robots):
    """Every page of every topic. It ends in the pause menu."""
    robots.choose("Rules")
    for topic in range(1, table.screen.menu.total + 1):
        yield f"topic-{topic}"
        table.tap(NEAR)
        pages = range(1, table.screen.menu.total + 1)
        yield from each_entry(table, *(f"rule-{topic}-{page}" for page in pages))
        table.tap(FAR, RIGHT)
    table.tap(FAR)


@scene
def main_menu(studio):
    studio.power_on(program=lambda box: box.stage.sleep(SECOND))
    yield "splash"
    studio.power_on(asked=True)
    yield "language-question"
    table, robots = studio.power_on()
    yield from each_entry(
        table, "full", "fame", "settings", "off", "referee", "dealer", "companion"
    )
    robots.choose("hall of fame")
    yield "no-fame-yet"
    table.tap(FAR)
    robots.choose("Settings")
    yield from each_entry(table, "sound", "language")
    robots.browse_to("Check-up")
    yield "check-up"
    robots.choose("Sound")
    yield "muted"
    table.tap(FAR)
    robots.browse_to("power off")
    table.slap(NEAR, 2 * SECOND, held=800 * MS)
    table.wait(2700 * MS)
    yield "half-a-hold"
    robots.browse_to("power off")
    table.hold(NEAR)
    yield "goodbye"


@scene
def faults(studio):
    table, _ = studio.power_on(before_power_on=lambda bench: bench.buttons[NEAR].edge(0, 0))
    table.wait(21 * SECOND)
    yield "stuck-notice"
    table.wait(5 * SECOND)
    yield "stuck-keys-moved"
    store = StoreInMemory()
    store.was_set_aside = True
    studio.power_on(store=store)
    yield "set-aside"
    (studio.folder / "typo.toml").write_text("lihgt = 5 # <3")
    table, robots = studio.power_on(boards_folder=studio.folder)
    robots.choose("Full circus")
    robots.join([NEAR])
    robots.browse_to("Boards with errors")
    yield "broken-boards"
    table.tap(NEAR)
    yield "broken-board"


@scene
def check_up(studio):
    table, robots = studio.power_on()
    robots.choose("Settings")
    robots.choose("Check-up")
    yield "frame"
    table.tap(RIGHT, NEAR)
    table.wait(SECOND)
    yield "die"
    table.tap(FAR)
    yield "lamp"
    table.tap(FAR, FAR, FAR, FAR)
    table.wait(2 * SECOND)
    table.tap(FAR)
    table.wait(2 * SECOND)
    table.tap(NEAR, NEAR)
    yield "button"
    table.wait(2 * MINUTE)
    yield "summary"


@scene
def referee(studio):
    table, robots = studio.power_on()
    robots.choose("Referee")
    yield from each_entry(table, "guide-goal", "guide-table", "guide-hands", "guide-score")
    table.tap(FAR)
    yield "nobody-joined"
    table.tap(LEFT)
    yield "one-joined"
    table.tap(NEAR, FAR, RIGHT)
    yield "all-joined"
    table.hold(NEAR)
    yield from each_entry(table, "ready", "help", "target", "players")
    table.tap(NEAR)
    yield "waiting"
    for name, hands in {
        "one-hand": [(RIGHT, 0)],
        "tie": [(NEAR, 0), (FAR, 0.02), (LEFT, 400)],
        "four-hands": [(LEFT, 0), (NEAR, 0.18), (FAR, 42), (RIGHT, 610)],
        "two-duels": [(FAR, 0), (LEFT, 30), (NEAR, 1400.1), (RIGHT, 1400.4)],
    }.items():
        studio.slaps(*hands)
        table.wait(2900 * MS)
        yield name
        table.wait(4 * SECOND)
    yield "lamp-out"
    studio.slaps((NEAR, 0), (LEFT, 40), (NEAR, 900), (LEFT, 1000), (LEFT, 2000))
    table.wait(1300 * MS)
    yield "not-counted"
    table.wait(SECOND)
    yield "in-doubt"
    table.slap(NEAR)
    table.wait(SECOND)
    yield "second-race"
    table.wait(4 * SECOND)
    table.pause(NEAR)
    yield from each_entry(table, "pause-score", "pause-replay", "pause-go-on")
    robots.choose("Replay")
    yield from each_entry(table, "replay-latest", "replay-earlier", "replay-tie")
    table.tap(FAR)
    robots.choose("Score")
    table.tap(FAR)
    yield "who-won"
    table.tap(LEFT, LEFT, RIGHT)
    yield "chameleons"
    table.tap(NEAR)
    studio.slaps((FAR, 0), (RIGHT, 9))
    table.wait(4 * SECOND)
    yield "between-races"
    table.pause(NEAR)
    yield from each_rule(table, robots)
    robots.choose("Undo")
    yield "correct-score"
    table.tap(*[FAR] * 5)
    yield "undo-score"
    table.tap(FAR, FAR)
    robots.score_round(RIGHT, 11)
    table.wait(1500 * MS)
    yield "king"
    table.wait(3 * SECOND)
    table.wait_for(robots.is_at_the_end)
    yield "ending-of-match"
    table.tap(NEAR)
    table.pause(NEAR)
    robots.browse_to("Players")
    yield from each_entry(table, "pause-players", "pause-settings", "pause-end", "pause-leave")
    table, robots = studio.power_on(store=table.store)
    yield "go-on-at-power-on"
    table.tap(FAR, NEAR)
    yield from each_entry(table, "saved-game", "new-game")
    table.tap(FAR)
    robots.choose("hall of fame")
    yield from each_entry(table, "fame-wins", "fame-winner", "fame-other")


@scene
def dealer_set_up(studio):
    table, robots = studio.power_on()
    robots.choose("Dealer")
    robots.join([NEAR, LEFT])
    yield from each_entry(table, "play", "help", "bots", "tempo", "expert", "length", "players")
    robots.choose("Bots")
    table.tap(FAR, RIGHT, RIGHT, RIGHT)
    yield "seats"
    table.hold(NEAR)
    yield "with-bots"
    robots.choose("Length")
    yield "quick-round"
    robots.choose("Play!")
    yield "countdown"
    table.wait(1500 * MS)
    yield "countdown-end"
    studio.wait_for(LiveTable)
    yield "no-cards-yet"
    table.pause(NEAR)
    robots.choose("Players")
    table.tap(NEAR)
    table.hold(NEAR)
    yield "a-bot-plays-on"


FOUR = {1: "red snake", 2: "red chameleon", 3: "blue yellow flies", 4: "blue gorilla"}
TWINS = {1: "red snake", 2: "yellow chameleon", 3: None, 4: "yellow chameleon"}
RITUAL = {1: "red flies", 2: "yellow snake", 3: "blue yellow flies"}


@scene
def dealer(studio):
    studio.deal(FOUR, bots=[FAR], head_starts={LEFT: 200 * MS})
    yield "table"
    studio.deal(TWINS, cemetery=[card("red snake", Back.FLUTE)], expert=True)
    yield "ghost-and-back"
    for name, tops, hands in (
        ("ate", FOUR, [(NEAR, 400), (LEFT, 425)]),
        ("ate-across", {1: "red chameleon", 3: "red snake"}, [(FAR, 400)]),
        ("defended", FOUR, [(LEFT, 400), (NEAR, 402)]),
        ("tie", FOUR, [(NEAR, 400), (LEFT, 400.02)]),
        ("squashed", FOUR, [(RIGHT, 400)]),
        ("twins", TWINS, [(FAR, 400)]),
        ("ritual", RITUAL, [(LEFT, 400), (FAR, 450), (NEAR, 500)]),
        ("ritual-lots", RITUAL, [(LEFT, 400)]),
        ("mistake", TWINS, [(NEAR, 400)]),
    ):
        studio.deal(tops)
        studio.slaps(*hands)
        studio.wait_for(DeedResult)
        yield name
    table, robots = studio.deal(FOUR)
    studio.slaps((NEAR, 400), (LEFT, 425))
    studio.wait_for(DeedResult)
    table.pause(NEAR)
    robots.choose("Replay")
    yield from each_entry(table, "replay-deed", "replay-order")
    table, _ = studio.deal({1: "yellow snake", 3: "red snake"})
    table.wait(1650 * MS)
    table.slap(NEAR)
    studio.wait_for(DeedResult)
    yield "too-early"
    table, _ = studio.deal(FOUR)
    table, _ = studio.power_on(store=table.store)
    table.tap(NEAR)
    yield "power-went"
    studio.wait_for(DeedResult)
    yield "power-cut"


@scene
def dealer_end(studio):
    for score in (0, 11):
        table, robots = studio.deal({1: "red snake", 3: "red chameleon"}, decks=0, score=score)
        table.slap(NEAR, 400 * MS)
        table.wait(4500 * MS)
        yield "king" if score else "round-won"
    tops = {1: "red snake", 2: None, 3: "red chameleon", 4: None}
    table, robots = studio.deal(tops, decks=0, one_round=True, slow=FAR)
    table.slap(NEAR, 400 * MS)
    table.wait(4500 * MS)
    yield "wins"
    table.wait_for(robots.is_at_the_end)
    yield "ending-of-round"
    table.tap(FAR)
    yield "even-it-out"
    table.tap(FAR)
    robots.choose("hall of fame")
    yield from each_entry(table, "fame-wins", "fame-winner")
    table, robots = studio.deal(FOUR)
    table.pause(NEAR)
    robots.choose_by_hold("End it")
    yield "ended-early"


@scene
def backs(studio):
    for back in Back:
        table, _ = studio.deal({1: "red gorilla", 3: "red snake"}, back=back, expert=True)
        table.slap(NEAR, 400 * MS)
        studio.wait_for(NewBack)
        yield back.name.lower()


@scene
def teaching(studio):
    table, robots = studio.power_on()
    robots.choose("Dealer")
    yield from each_entry(table, *(f"guide-{n}" for n in range(1, 5)))
    for slap, tops in zip(Slap, (FOUR, FOUR, FOUR, TWINS, RITUAL), strict=True):
        studio.deal(tops, teaches=[slap])
        yield slap.name.lower()
    table, _ = studio.deal(RITUAL)
    table.wait(6 * SECOND)
    yield "ritual-unnoticed"


@scene
def players(studio):
    table, robots = studio.power_on()
    robots.choose("Referee")
    robots.skip_guide()
    table.tap(NEAR)
    yield "one-in"
    robots.join([NEAR, LEFT, FAR, RIGHT])
    yield "tip"
    robots.choose("Players")
    table.tap(*SEATS, *SEATS)
    yield "unknown"
    table.hold(NEAR)
    yield "who-are-you"
    for seat, badge in zip(
        SEATS, (Badge.MUM, Badge.ROCKET, Badge.GRANNY, Badge.GRANDAD), strict=True
    ):
        if badge is not Badge.ROCKET:  # she has a name, so she is not new
            robots.take(seat)
        for _ in Badge:
            if table.screen.picture == badge:
                break
            table.tap(seat)
        yield badge.value
        robots.take(seat)
    robots.browse_to("Help")
    yield "help"
    table.tap(NEAR)
    yield "help-whom"
    table.tap(LEFT)
    yield "help-offer"
    table.hold(NEAR)
    yield "ready-with-help"
    robots.start()
    yield "scores"
    for name, hands in {
        "head-start": [(FAR, 0), (LEFT, 400)],
        "head-start-for-second": [(NEAR, 0), (RIGHT, 500), (LEFT, 888)],
    }.items():
        table.wait(4 * SECOND)
        studio.slaps(*hands)
        table.wait(1200 * MS)
        yield name
    table.wait(4 * SECOND)
    yield "head-start-after"
    table.pause(NEAR)
    robots.choose("Replay")
    yield from each_entry(table, "replay", "replay-real")
    table.tap(FAR)
    robots.choose_by_hold("Leave")
    robots.choose("Dealer")
    robots.join([NEAR, LEFT, FAR])
    robots.give_help(LEFT)
    robots.start()
    table.pause(NEAR)
    robots.join(SEATS, badges={RIGHT: Badge.DAD})
    yield "next-deal"
    table.wait_for(lambda: isinstance(table.screen, LiveTable) and table.screen.table.hands(LEFT))
    yield "waiting"
    studio.slaps((LEFT, 700), *((s, 300) for s in (NEAR, FAR) if table.screen.table.hands(s)))
    studio.wait_for(DeedResult)
    yield "deed-by-head-start"
    table.pause(NEAR)
    robots.choose_by_hold("Leave")
    robots.choose("Referee")
    table.tap(NEAR)
    yield "sit-as-before"


@scene
def companion(studio):
    dice = Dice(die=(4, "m"), spell_die=(Spell.SAD, Spell.LION, Spell.SMILE))
    table, robots = studio.power_on(dice, seed=1)
    robots.choose("Companion")
    yield from each_entry(table, *(f"guide-{n}" for n in range(1, 5)))
    robots.join(SEATS)
    robots.choose("Ring")
    table.tap(LEFT, LEFT, LEFT)
    yield "ring-length"
    table.tap(FAR)
    robots.choose("Magician's die")
    yield "which-face"
    table.tap(NEAR)
    yield "new-face"
    table.tap(FAR, FAR)
    robots.browse_to("Play!")
    yield "ready"
    table.tap(NEAR)
    yield "youngest"
    table.tap(NEAR)
    for page in range(1, 4):
        yield f"story-{page}"
        table.wait(2500 * MS)
    yield "first-turn"
    for seat in SEATS:
        table.tap(seat)
        table.wait_for(lambda: robots.asked(Action.ROLL))
        yield f"thrown-by-{seat}"
    table.pause(FAR)
    yield from each_entry(table, "arrival", "mix-up")
    robots.choose("A mix-up?")
    yield from each_entry(table, "last-throws", "move-him", "pass-the-die")
    robots.choose("Magician")
    yield "where-is-he"
    table.tap(FAR, FAR)
    yield from each_rule(table, robots)
    table.tap(FAR)
    for name, act in (("walking", Act.WALK), ("casting", Act.CAST)):
        robots.play_companion(
            lambda act=act: getattr(table.screen, "act", 0) is act and table.screen.frame == 3
        )
        yield name
    table.wait_for(lambda: robots.asked(Action.ROLL))
    wanted = {f"{face}-magician-on-{n}" for face in ("4", "m") for n in (1, 2, 3)}
    wanted |= {f"{spell}-magician-on-0" for spell in dice.spell_die}
    while wanted:
        table.tap(robots.asked(Action.ROLL))
        table.wait_for(lambda: robots.asked(Action.ROLL))
        if (name := f"{table.screen.shows}-magician-on-{table.screen.place}") in wanted:
            wanted.remove(name)
            yield name
    for place, name in ((0, "caught"), (1, "inside")):
        while (table.screen.shows, table.screen.place) != (4, place):
            table.tap(robots.asked(Action.ROLL))
            table.wait_for(lambda: robots.asked(Action.ROLL))
        seat = table.screen.throw.seat
        table.pause(seat)
        yield f"{name}-asked"
        table.hold(seat)
        yield name
        table.wait(2 * SECOND)
        if name == "caught":
            yield "where-to"
            table.wait(2 * SECOND)
    yield "winner"
    table.wait_for(lambda: robots.sees("Play on?"))
    yield "play-on"
    table.tap(FAR)
    yield "bow"
    table.wait_for(robots.is_at_the_end)
    yield "ending"
    robots.browse_to("Undo")
    yield "undo"
    table.slap(NEAR, held=1500 * MS)
    table.wait(1200 * MS)
    yield "let-go"


@scene
def full(studio):
    table, robots = studio.power_on(seed=5)
    people = NEAR, LEFT, RIGHT
    robots.choose("Full circus")
    yield from each_entry(table, *(f"guide-{n}" for n in range(1, 5)))
    robots.join(people, bots={FAR: 1})
    for seat in people:
        robots.give_help(seat)
    yield "ready"
    robots.browse_to("We pick")
    yield from each_entry(table, "we-pick", "board", "partner-option")
    robots.pick_pairs(NEAR)
    wanted = {
        "Partner?": "partner",
        "Where?": "fork",
        "Take it?": "prop",
        "Occupied!": "sidestep",
        "A prop!": "took-prop",
        "Together!": "together",
        "Magician!": "magician",
        "Careful!": "careful",
        "A spell!": "spell",
        "Go back!": "go-back",
        "All safe!": "all-safe",
        "Winner!": "act",
        "In the tent!": "inside",
    }
    robots.play_full(people, lambda: robots.sees("Partner?"))
    yield wanted.pop("Partner?")
    robots.play_full(people, lambda: robots.sees("Props"))
    yield "props"
    robots.play_full(people, lambda: robots.asked(Action.ROLL))
    yield "first-turn"
    robots.play_full(people, lambda: getattr(table.screen, "rolled", None) == 4)
    table.wait_for(lambda: table.screen.came_from is not None)
    yield "walking"
    while wanted:
        robots.play_full(people, lambda: any(map(robots.sees, wanted)))
        name = wanted.pop(next(filter(robots.sees, wanted)))
        yield name
        if name == "go-back":
            table.wait_for(lambda: table.screen.came_from is not None)
            yield "flying-back"


@scene
def evening(studio):
    table, robots = studio.power_on(store=with_results(LONG_RECORD))
    robots.choose("Referee")
    robots.join(SEATS)
    robots.start()
    for winner in (LEFT, LEFT, FAR):
        robots.score_round(winner, 11)
        table.wait_for(robots.is_at_the_end)
        if table.screen.stickers:
            yield f"new-sticker-{len(table.box.stage.memory.record.tonight())}"
        table.tap(NEAR if winner == LEFT else FAR)
        if winner == FAR:
            yield "so-far"
        table.wait(3 * SECOND)
    robots.choose("hall of fame")
    yield from each_entry(table, "tonight", "gobbit", "circus")
    yield "person"
    table.tap(NEAR)
    yield from each_entry(table, *(f"her-page-{n}" for n in range(1, table.screen.menu.total + 1)))
    table.tap(FAR, FAR)
    robots.choose_by_hold("Off")
    for person in range(1, 5):
        yield f"tribute-{person}"
        table.wait(3500 * MS)


@scene
def starter(studio):
    nothing = Fitted(lamps=False, piezo=False, die=False)
    table, _ = studio.power_on(fitted=nothing, mode="referee")
    studio.slaps((LEFT, 0), (FAR, 30))
    table.wait(SECOND)
    yield "verdict"
    table, _ = studio.power_on(fitted=nothing, mode="companion")
    table.tap(NEAR)
    yield "tumbling"
    table.wait(5 * SECOND)
    table.at(table.now + 1, lambda: table.box.tell(LOW_VOLTAGE))
    table.wait(SECOND)
    yield "low-voltage"

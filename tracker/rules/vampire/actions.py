"""The actions other than attack and defence: moving, waiting, disciplines and any other roll."""

from functools import partial

from tracker.rules.character import Character
from tracker.rules.commands.edits import set_effect
from tracker.rules.engine import limits
from tracker.rules.engine.resolution import Resolution
from tracker.rules.fight import TimedEffect
from tracker.rules.questions import Option
from tracker.rules.vampire import blood, pools, turn
from tracker.rules.vampire.data import VAMPIRE, VampireRules
from tracker.rules.vampire.dice import EASIEST, HARDEST, roll
from tracker.rules.vampire.odds import roll_odds
from tracker.rules.vampire.state import KeptCelerity, Moved, Waited
from tracker.rules.words import Label, Term, add_up, say, series


def paces(game: VampireRules, character: Character) -> dict[str, int]:
    dexterity = character.trait(VAMPIRE, "dexterity")
    return {key: pace.metres + pace.per_dexterity * dexterity for key, pace in game.paces.items()}


def move(act: Resolution, actor: int) -> None:
    game = act.rules[VampireRules]
    reach = paces(game, act[actor])
    note = series(say("vampire.pace", pace=game.paces[key].name, metres=metres) for key, metres in reach.items())
    metres = act.number("metres", say("distance"), min(reach.values()), note=note) or 0
    act.stays = act.flag(turn.FREE, say("vampire.and_attack"))
    pace = next((key for key, most in reach.items() if metres <= most), max(reach, key=reach.__getitem__))
    act.summary = say("vampire.pace", pace=game.paces[pace].name, metres=metres)
    act.note = say("vampire.up_to", most=say("metres", metres=max(reach.values())))
    act.show("pace", game.actions["move"].name, act.summary)
    act.log(say("does", who=act[actor].who, what=act.summary), _go(act, actor, metres, attacking=act.stays))


def move_while_attacking(act: Resolution, actor: int) -> Label:
    """Returns the words for the log."""
    metres = act.number("metres", say("vampire.moves_metres"), 0) or 0
    if not metres:
        return ""
    warning, moved = _go(act, actor, metres, attacking=True), say("vampire.moved", metres=metres)
    act.summary = say("aside", text=act.summary, aside=moved)
    return say("aside", text=moved, aside=warning) if warning else moved


def _go(act: Resolution, actor: int, metres: float, *, attacking: bool) -> Label:
    """Adds to the turn's movement, and returns a warning if it is far for an attacker."""
    game = act.rules[VampireRules]
    run = max(paces(game, act[actor]).values())
    act.put(act[actor].with_deed(Moved(metres)))
    if metres > run:
        act.object(say("vampire.too_far", metres=run))
    usual = run * game.amount("attack_move_percent") / 100
    if not attacking or sum(deed.metres for deed in act[actor].deeds(Moved)) <= usual:
        return ""
    warning = say("vampire.far_for_attack", metres=usual)
    act.show("warning", say("vampire.warning"), warning)
    return warning


def wait(act: Resolution, actor: int) -> None:
    """The first wait moves the slot, with its declaration, to the end of the phase; a second lets that go by too."""
    me = act[actor]
    if act.fight.phase != turn.ACT or not turn.has_first_action(me):
        act.rule_out(say("vampire.first_action_waits"))
    act.interrupting = not act.declaring and not turn.is_waiting(me)
    waits = (plan for plan in me.turn.plans if plan.action == "wait")
    act.put(turn.without_plans(me.with_deed(Waited()), *waits))
    act.show("result", say("vampire.result"), say("vampire.action_lost" if turn.is_waiting(me) else "vampire.waiting"))
    act.log(say("vampire.waits", who=me.who))


def pass_up(act: Resolution, actor: int) -> None:
    """Lets an action go, a declared one too. Those of Celerity are kept for defences."""
    me = act[actor]
    if turn.kind_of_action(act.fight, me) == turn.CELERITY:
        act.put(me.with_deed(KeptCelerity()))
        act.summary = say("vampire.holds")
        act.show("result", say("vampire.result"), act.summary)
        act.log(say("does", who=me.who, what=act.summary))
    else:
        act.show("result", say("vampire.result"), say("vampire.action_lost"))
        act.log(say("passes", who=me.who))


def any_roll(act: Resolution, actor: int) -> tuple[bool, Label] | None:
    """A pool that the GM names. Returns whether it worked and the words for the log, or None until it is rolled."""
    game = act.rules[VampireRules]
    if not act.flag("rolls", say("vampire.with_a_roll")):
        return True, ""
    dice = act.whole("dice", say("vampire.dice"), 5, 0, 999)
    difficulty = act.whole("difficulty", say("vampire.difficulty"), game.amount("difficulty"), EASIEST, HARDEST)
    needed = act.whole("needed", say("vampire.needed"), 1, 1, 999)
    terms = pools.own_share(act, actor, add_up(Term(say("vampire.dice"), dice), pools.wound_term(game, act[actor])))
    pool = pools.action_pool(act, actor, terms, difficulty)
    act.show("pool", say("vampire.pool"), pool.dice, terms)
    if pool.dice > limits.POOL_DICE:
        act.object(say("too_many_dice", dice=pool.dice, most=limits.POOL_DICE), final=True)
        return None
    act.odds.append(partial(roll_odds, pool, needed))
    if (rolled := roll(act, "roll", say("vampire.roll"), pool, by=actor)) is None:
        return None
    act.show("successes", say("vampire.successes_heading"), rolled.successes)
    worked = rolled.successes >= needed
    result = "vampire.success" if worked else "vampire.botch" if rolled.botch else "vampire.failure"
    act.show("result", say("vampire.result"), say(result))
    return worked, rolled.words


def other(act: Resolution, actor: int) -> None:
    act.summary = act.words("what", say("what")) or act.rules[VampireRules].actions["other"].name
    if outcome := any_roll(act, actor):
        act.log(say("does", who=act[actor].who, what=_with_result(act)), outcome[1])


def _with_result(act: Resolution) -> Label:
    result = act.figures.get("result")
    return say("leads_to", what=act.summary, result=result.value) if result else act.summary


def discipline(act: Resolution, actor: int) -> None:
    me = act[actor]
    if not me.powers:
        act.rule_out(say("vampire.no_disciplines"))
        return
    options = (
        Option(str(at), say("vampire.rated", name=one.name, dots=one.rating)) for at, one in enumerate(me.powers)
    )
    power = me.powers[int(act.choose("item", say("vampire.discipline"), options) or 0)]
    everyone = [me, *(one for one in act.fight.characters.values() if one.id != actor)]
    bearer = int(act.choose("target", say("vampire.on_whom"), (Option(str(one.id), one.who) for one in everyone)) or 0)
    effect = act.words("effect", say("vampire.effect")) or power.name
    turns = act.whole("turns", say("turns"), 1, note=say("vampire.no_effect"))
    cost = blood.spend_blood(act, actor, act.whole("blood", say("vampire.blood"), power.cost, 0, 999))
    act.stays = act.flag(turn.FREE, say("vampire.takes_no_action"))
    act.summary = power.name if bearer == actor else say("leads_to", what=power.name, result=act[bearer].who)
    if outcome := any_roll(act, actor):
        act.log(say("does", who=me.who, what=_with_result(act)), outcome[1], cost)
        if outcome[0] and turns:
            set_effect(act, TimedEffect(effect, turns, "start", actor, bearer))

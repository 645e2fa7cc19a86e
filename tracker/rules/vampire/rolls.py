"""A roll of any two traits, plain or resisted, and the actions that are made of one."""

from functools import partial

from tracker.rules.character import Check, Usage
from tracker.rules.commands.edits import set_effect
from tracker.rules.fight import TimedEffect
from tracker.rules.questions import Option
from tracker.rules.record import Record, replace
from tracker.rules.resolving.carried_modifiers import ask_modifiers, with_modifiers
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.secrecy.lines import own
from tracker.rules.vampire import blood, odds, pools
from tracker.rules.vampire.data import VampireRules
from tracker.rules.vampire.dice import EASIEST, HARDEST, Pool, roll
from tracker.rules.vampire.pools import PoolBuilder
from tracker.rules.vampire.state import LastCheck
from tracker.rules.vampire.traits import rollable, traits_label
from tracker.rules.vampire.turn import actions_left
from tracker.rules.words import Label, Term, say, series

NO_TRAIT = "none"
_USUAL_DICE = 5


class Result(Record, frozen=True):
    """`check` is what was asked for. `worked` is None until the dice are in."""

    check: Check | None = None
    worked: bool | None = True
    details: tuple[Label, ...] = ()
    verdict: Label = ""

    def after(self, deed: Label) -> Label:
        return say("leads_to", what=deed, result=self.verdict) if self.verdict else deed


def _ask_traits(act: Resolution, who: int, offered: tuple[str, ...]) -> tuple[str, ...]:
    game = act.rules[VampireRules]
    options = [Option(NO_TRAIT, say("vampire.no_trait"))]
    options += (Option(key, one.name, game.value(act[who], key)) for key, one in rollable(game).items())
    first, second, *_ = (*offered, NO_TRAIT, NO_TRAIT)
    chosen = act.choose("first", say("vampire.first_trait"), options, first), act.choose("second", "+", options, second)
    return tuple(key for key in chosen if key and key != NO_TRAIT)


def _builder(act: Resolution, who: int, traits: tuple[str, ...]) -> PoolBuilder:
    """Starts a pool of these traits. The GM may overrule whether wounds count against it."""
    if "strength" in traits:
        blood.offer_potence(act, who)
    hurt = pools.wound_penalty(act.rules[VampireRules], act[who]) > 0
    of_the_will = pools.is_of_the_will(traits)
    return PoolBuilder(
        act, who, traits, wounds=hurt and act.flag("wounds", say("vampire.wounds_count"), not of_the_will)
    )


def _ask_difficulty(act: Resolution, offered: int) -> int:
    usual = offered or act.rules[VampireRules].amount("difficulty")
    return act.whole("difficulty", say("vampire.difficulty"), usual, EASIEST, HARDEST)


def _resistance(act: Resolution, actor: int, offered: tuple[str, ...], rival: int) -> tuple[int, tuple[str, ...], Pool]:
    """Who resists, with which traits, and their pool."""
    others = (Option(str(one.id), one.who) for one in act.fight.characters.values() if one.id != actor)
    rival = int(act.choose("rival", say("vampire.rival"), others, str(rival)) or 0)
    traits = _ask_traits(act, rival, offered)
    builder = _builder(act, rival, traits)
    pool = builder.pool(Term(say("vampire.difficulty"), _ask_difficulty(act, 0)))
    act.show("pool", act[rival].who, pool.dice, pool.terms)
    return rival, traits, pool


def make_check(act: Resolution, actor: int, offered: Check, *, is_action: bool, rival: int = 0) -> Result:
    """Asks what is rolled, and rolls it. A rival's successes come off the actor's."""
    traits = _ask_traits(act, actor, offered.traits)
    difficulty = _ask_difficulty(act, offered.difficulty)
    more = offered.dice if bool(traits) == bool(offered.traits) else 0
    label = say("vampire.more_dice" if traits else "vampire.dice")
    more = act.whole("dice", label, more if traits else more or _USUAL_DICE, -99 if traits else 0, 999)
    needed = act.whole("needed", say("vampire.needed"), offered.needed, 1, 999)
    builder = _builder(act, actor, traits)
    builder.dice.append(Term(say("gm_modifier" if traits else "vampire.dice"), more))
    if is_action:
        builder.split_own_action()
    pool = builder.shown_pool(Term(say("vampire.difficulty"), difficulty))
    resisted = len(act.fight.characters) > 1 and act.flag("resisted", say("vampire.resisted"), bool(offered.against))
    check, against = Check(traits, more, difficulty, needed), None
    rolled = [roll(act, "roll", traits_label(act, traits), pool, by=actor)]
    if resisted:
        with act.section(say("vampire.resistance"), "resist"):
            rival, theirs, against = _resistance(act, actor, offered.against or traits, rival)
            check = replace(check, against=theirs)
            rolled.append(roll(act, "roll", act[rival].who, against, by=rival))
    odds.offer(act, partial(odds.roll_odds, pool, needed, against), pool, against)
    done = [one for one in rolled if one]
    if len(done) < len(rolled):
        return Result(check, None)
    successes = max(done[0].successes - sum(one.successes for one in done[1:]), 0)
    verdict = replace(done[0], successes=successes).verdict(needed)
    act.show("successes", say("vampire.successes_heading"), successes)
    act.show("result", say("vampire.result"), verdict)
    return Result(
        check, successes >= needed, (done[0].words, *(own(act[rival].who, one.words) for one in done[1:])), verdict
    )


def _perhaps_check(act: Resolution, actor: int, offered: Check | None, rival: int = 0) -> Result:
    if not act.flag("rolls", say("vampire.with_a_roll"), offered is not None):
        return Result()
    return make_check(act, actor, offered or Check(), is_action=not act.stays, rival=rival)


def roll_traits(act: Resolution, actor: int) -> None:
    """A roll that takes no action. It opens on the traits that the character last rolled."""
    last = act[actor].memory(LastCheck).traits or ("perception", "alertness")
    result = make_check(act, actor, Check(last), is_action=False)
    traits = result.check.traits if result.check else ()
    act.summary = traits_label(act, traits)
    act.put(act[actor].remembering(LastCheck(traits)))
    act.log(say("does", who=act[actor].who, what=result.after(act.summary)), *result.details, private=True)


def other(act: Resolution, actor: int) -> None:
    act.summary = act.words("what", say("what")) or act.rules[VampireRules].actions["other"].name
    result = _perhaps_check(act, actor, None)
    shows = say("does", who=act[actor].who, what=act.summary)
    act.log(say("does", who=act[actor].who, what=result.after(act.summary)), *result.details, shows=shows)


def discipline(act: Resolution, actor: int) -> None:
    """Opens as the power was last used, and remembers on the sheet how it is used now."""
    me = act[actor]
    if not me.powers:
        act.rule_out(say("vampire.no_disciplines"))
        return
    names = (Option(str(at), say("vampire.rated", name=one.name, dots=one.rating)) for at, one in enumerate(me.powers))
    at = int(act.choose("item", say("vampire.discipline"), names, keyed=len(me.powers) > 1) or 0)
    power, was = me.powers[at], me.powers[at].usage or Usage()
    bearer = _ask_bearer(act, actor, on_another=was.on_another)
    with act.folded(power.usage is not None):
        cost = act.whole("blood", say("vampire.blood"), power.cost, 0, 999)
        act.stays = act.flag(actions_left.FREE, say("vampire.takes_no_action"), was.free)
        effect = act.words("effect", say("vampire.effect"), was.effect)
        turns = act.whole("turns", say("turns"), was.turns, note=say("vampire.no_effect"))
        modifiers = ask_modifiers(act, was.modifiers) if turns else ()
    spent = blood.spend_blood(act, actor, cost)
    if turns:
        lasting = with_modifiers([act.rules[VampireRules]], effect or power.name, modifiers)
        act.show("effect", say("vampire.effect"), series((lasting, say("summary.turns", n=turns))))
    act.summary = power.name if bearer == actor else say("leads_to", what=power.name, result=act[bearer].who)
    result = _perhaps_check(act, actor, was.check, bearer)
    usage = Usage(result.check, effect, turns, modifiers, on_another=bearer != actor, free=act.stays)
    powers = (*me.powers[:at], replace(power, cost=cost, usage=usage), *me.powers[at + 1 :])
    act.put(replace(act[actor], powers=powers))
    act.log(say("does", who=me.who, what=result.after(act.summary)), *result.details, spent, private=True)
    if result.worked and turns:
        set_effect(act, TimedEffect(effect or power.name, turns, "start", actor, bearer, modifiers=modifiers))


def _ask_bearer(act: Resolution, actor: int, *, on_another: bool) -> int:
    me = act[actor]
    others = [one for one in act.fight.characters.values() if one.id != actor]
    foes = (one for one in others if one.side != me.side and not one.out)
    offered = next(foes, me) if on_another else me
    options = (Option(str(one.id), one.who) for one in (me, *others))
    return int(act.choose("target", say("vampire.on_whom"), options, str(offered.id)) or 0)

import { askAll, must, readAnswer, type Procedure } from '../../core/index.ts';
import { jam, spendRound } from '../arms/gunfire.ts';
import type { FigureId, ZoneId } from '../ids.ts';
import type { Shot } from '../plans.ts';
import { strike, type Hit } from './damage.ts';
import { behindCover, canDive, defend, dive, diveTest, stillHits, type Landed } from './defense.ts';
import { D4, D6, rollOne } from '../rolling/dice.ts';
import { note, tell } from '../narration.ts';
import { poolFor } from '../rolling/pools.ts';
import { toPrompt } from '../rolling/prompts.ts';
import { invokedTest, invokeToggles } from '../psyche/invoke.ts';
import { jamsOn, rollToHit } from './roll-to-hit.ts';
import { difficultyOf, outcomeOf, passed, takeTest } from '../rolling/tests.ts';
import {
  change,
  changeZone,
  deciderFor,
  figureOf,
  findFigure,
  GM,
  inCloseCombat,
  isExposed,
  zoneOf,
  type Figure,
  type World,
  type WorldPlay,
} from '../world.ts';
import { isDead } from './wounds.ts';

export function everyoneIn({ figures }: World, zone: ZoneId): Figure[] {
  return Object.values(figures).filter(
    (each) => each.zone === zone && isExposed(each) && !each.phantom && !isDead(each),
  );
}

/** Each as they are when their moment comes, since the GM may change or remove them while a question is open. */
function* oneByOne(play: WorldPlay, figures: readonly Pick<Figure, 'id'>[]): Generator<Figure> {
  for (const { id } of figures) {
    const figure = findFigure(play.world, id);
    if (figure) yield figure;
  }
}

/** Weapons & Gadgets: Grenades & explosives. */
export function* throwGrenade(play: WorldPlay, id: FigureId, shot: Shot, upgrades: number): Procedure {
  const { grenade } = shot.weapon;
  const divers = grenade === 'frag' ? yield* whoDives(play, shot) : new Map<FigureId, string[]>();
  let landed: Landed = {
    shot,
    attempt: yield* rollToHit(play, id, shot, { upgrades, settled: grenade !== 'frag' || !shot.target }),
  };
  if (jamsOn(shot, landed.attempt.result)) return jam(play, id, shot.weapon);
  spendRound(play, id, shot.weapon);
  for (const diver of oneByOne(
    play,
    [...divers.keys()].map((diver) => ({ id: diver })),
  )) {
    const madeIt = yield* dive(
      play,
      invokedTest(play.world, diveTest(play.world, diver, landed), divers.get(diver.id) ?? []),
    );
    if (madeIt && diver.id === shot.target) landed = behindCover(play.world, diver, landed);
  }
  // The others fill the zone, hit or miss (R42).
  if (grenade === 'flash') yield* flash(play, shot.zone);
  else if (grenade !== 'frag') yield* cloud(play, shot.zone, grenade === 'gas' ? 'gasRounds' : 'smokeRounds');
  else if (!shot.target || divers.has(shot.target)) yield* blast(play, id, landed);
  else yield* blast(play, id, must((yield* defend(play, shot.target, id, [landed]))[0]));
  for (const person of everyoneIn(play.world, shot.zone)) change(play, person.id, { unaware: false });
  return undefined;
}

/** R35: everyone near cover declares at once, before the roll. NPCs dive by policy. Returns the divers, with what each ticked. */
function* whoDives(play: WorldPlay, { zone, weapon }: Shot): Procedure<Map<FigureId, string[]>> {
  const able = everyoneIn(play.world, zone).filter(
    (person) => canDive(play.world, person) && !person.unaware,
  );
  const asked = able.filter((person) => !person.hidden);
  const answers = yield* askAll(
    asked.map((person) => {
      const of = deciderFor(play.world, person);
      return toPrompt({
        id: `blast-${person.id}`,
        about: person.id,
        of,
        title: `${weapon.thrown ? 'Grenade' : 'Incoming'}! Does ${person.name} dive?`,
        detail: 'A Reflexes Test against the attack, for the cover’s Armor.',
        choices: {
          stay: { label: 'Stay put' },
          dive: { label: 'Dive for cover', warning: 'Costs the next turn, pass or fail' },
        },
        fallback: 'stay',
        toggles: invokeToggles(play.world, person),
        standing: {
          topic: of === GM ? 'npc-defense' : 'defense',
          picks: { auto: of === GM ? 'dive' : 'stay' },
        },
      });
    }),
  );
  // Asking about someone hidden would show that they are there.
  return new Map(
    able.flatMap((person) => {
      const { option, ticked } = readAnswer(person.hidden ? 'dive' : must(answers[asked.indexOf(person)]));
      return option === 'dive' ? [[person.id, ticked]] : [];
    }),
  );
}

/** Steps on the damage die: a Direct Hit, Close Proximity, or Caught in the Blast. */
type Tier = 1 | 0 | -1;
const TIER_WORDS = ['is Caught in the Blast.', 'is in Close Proximity.', 'takes a Direct Hit.'];

/** R41: each takes one hit, at their worst tier. Only a Direct Hit can be critical (R37). */
export function* explode(
  play: WorldPlay,
  zone: ZoneId,
  hit: Hit,
  tierOf: (figure: Figure) => Tier,
  phantoms: readonly Figure[] = [],
): Procedure {
  for (const person of oneByOne(play, [...phantoms, ...everyoneIn(play.world, zone)])) {
    const step = tierOf(person);
    tell(play, person.id, must(TIER_WORDS[step + 1]), 'bad');
    change(play, person.id, { unaware: false });
    yield* strike(play, person.id, {
      ...hit,
      die: hit.die + step,
      critical: step === 1 && hit.critical,
      explosive: true,
      throughCover: true,
      // The thrower's windows would open once for each victim, hidden ones included.
      attacker: step === 1 ? hit.attacker : undefined,
    });
  }
}

function blast(play: WorldPlay, attacker: FigureId, landed: Landed): Procedure {
  const { shot, attempt, avoided } = landed;
  const target = shot.target === undefined ? undefined : figureOf(play.world, shot.target);
  const isDirect = target !== undefined && stillHits(landed);
  const tierOf = (person: Figure): Tier => {
    if (person.id !== target?.id) return isDirect && inCloseCombat(person, target) ? 0 : -1;
    return isDirect ? 1 : avoided === 'dodged' ? 0 : -1;
  };
  const hit = {
    ...shot.blow,
    label: shot.weapon.name,
    critical: outcomeOf(attempt) === 'critical-success',
    attacker,
  };
  return explode(play, shot.zone, hit, tierOf, target?.phantom ? [target] : []);
}

function* flash(play: WorldPlay, zone: ZoneId): Procedure {
  const { value: dazedRounds } = yield* rollOne('duration', D4);
  for (const person of oneByOne(play, everyoneIn(play.world, zone))) {
    if (person.arms.chassis || person.sheet.worn.includes('riot-helmet')) continue;
    tell(play, person.id, `is dazzled for ${dazedRounds} round${dazedRounds > 1 ? 's' : ''}.`, 'bad');
    change(play, person.id, { dazedRounds: Math.max(person.dazedRounds, dazedRounds), aim: null });
    const test = {
      by: person.id,
      key: 'flash',
      label: 'Flash-bang',
      pool: poolFor(play.world, person, 'muscle', ['resilient']),
      difficulty: difficultyOf(6),
    };
    if (passed(yield* takeTest(play, test))) continue;
    change(play, person.id, { losesTurn: 'flash', readied: null });
    tell(play, person.id, 'will lose their next turn.', 'bad');
  }
}

/** Two exploding D6s, added (R1). Gas lasts like smoke (R28). */
function* cloud(play: WorldPlay, zone: ZoneId, kind: 'smokeRounds' | 'gasRounds'): Procedure {
  if (!play.world.zones[zone]) return;
  const rounds = (yield* rollOne('duration', D6)).value + (yield* rollOne('duration', D6)).value;
  const { name, hidden, [kind]: before } = zoneOf(play.world, { zone });
  changeZone(play, zone, { [kind]: Math.max(before, rounds) });
  note(
    play,
    `${kind === 'gasRounds' ? 'Gas' : 'Smoke'} fills ${name} for ${rounds} rounds.`,
    ({ gm }) => gm || !hidden,
  );
}

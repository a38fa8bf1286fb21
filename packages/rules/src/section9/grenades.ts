import { askAll, must, type Procedure } from '../core/index.ts';
import { WEAPONS } from './armory.ts';
import type { Shot } from './attack-plan.ts';
import { strike } from './damage.ts';
import { behindCover, canDive, defend, discard, dive, diveTest, stillHits, type Landed } from './defense.ts';
import { D4, D6, rollOne } from './dice.ts';
import { note, tell } from './narration.ts';
import { poolFor } from './pools.ts';
import { toPrompt } from './prompts.ts';
import { rollToHit } from './roll-to-hit.ts';
import { difficultyOf, outcomeOf, passed, takeTest } from './tests.ts';
import {
  change,
  changeZone,
  deciderFor,
  figureOf,
  findFigure,
  GM,
  inCloseCombat,
  people,
  zoneOf,
  type Figure,
  type FigureId,
  type World,
  type WorldPlay,
  type ZoneId,
} from './world.ts';
import { isDead } from './wounds.ts';

function everyoneIn(world: World, zone: ZoneId): Figure[] {
  return people(world).filter((person) => person.zone === zone && !isDead(person));
}

/** Each as they are when their moment comes, since the GM may change or remove them while a question is open. */
function* oneByOne(play: WorldPlay, figures: readonly Figure[]): Generator<Figure> {
  for (const { id } of figures) {
    const figure = findFigure(play.world, id);
    if (figure) yield figure;
  }
}

/** Weapons & Gadgets: Grenades & explosives. */
export function* throwGrenade(play: WorldPlay, id: FigureId, shot: Shot, upgrades: number): Procedure {
  const { grenade } = WEAPONS[shot.weapon];
  discard(play, id, shot.weapon);
  const divers = grenade === 'frag' ? yield* whoDives(play, shot) : [];
  let landed: Landed = {
    shot,
    attempt: yield* rollToHit(play, id, shot, { upgrades, settled: grenade !== 'frag' || !shot.target }),
  };
  for (const diver of oneByOne(play, divers)) {
    const madeIt = yield* dive(play, diveTest(play.world, diver, landed.attempt.result));
    if (madeIt && diver.id === shot.target) landed = behindCover(play.world, diver, landed);
  }
  // The others fill the zone, hit or miss (R42).
  if (grenade === 'flash') yield* flash(play, shot.zone);
  else if (grenade !== 'frag') yield* cloud(play, shot.zone, grenade === 'gas' ? 'gasRounds' : 'smokeRounds');
  else if (!shot.target || divers.some((diver) => diver.id === shot.target)) yield* blast(play, id, landed);
  else yield* blast(play, id, must((yield* defend(play, shot.target, id, [landed]))[0]));
  for (const person of everyoneIn(play.world, shot.zone)) change(play, person.id, { unaware: false });
}

/** R35: everyone near cover declares at once, before the roll. NPCs dive by policy. */
function* whoDives(play: WorldPlay, { zone }: Shot): Procedure<Figure[]> {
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
        title: `Grenade! Does ${person.name} dive?`,
        detail: 'A Reflexes Test against the throw, for the cover’s Armor.',
        choices: {
          stay: { label: 'Stay put' },
          dive: { label: 'Dive for cover', warning: 'Costs the next turn, pass or fail' },
        },
        fallback: 'stay',
        standing: {
          topic: of === GM ? 'npc-defense' : 'defense',
          picks: { auto: of === GM ? 'dive' : 'stay' },
        },
      });
    }),
  );
  // Asking about someone hidden would show that they are there.
  return able.filter((person) => person.hidden || answers[asked.indexOf(person)] === 'dive');
}

/** R41: each takes one hit, at their worst tier. Only a Direct Hit can be critical (R37). */
function* blast(play: WorldPlay, attacker: FigureId, landed: Landed): Procedure {
  const { shot, attempt, avoided } = landed;
  const target = shot.target === undefined ? undefined : figureOf(play.world, shot.target);
  const isDirect = target !== undefined && stillHits(landed);
  const caught = everyoneIn(play.world, shot.zone);
  for (const person of oneByOne(play, [...(target?.phantom ? [target] : []), ...caught])) {
    const isTarget = person.id === target?.id;
    const isClose = isTarget ? avoided === 'dodged' : isDirect && inCloseCombat(person, target);
    const [tier, step] =
      isTarget && isDirect
        ? ['takes a Direct Hit.', 1]
        : isClose
          ? ['is in Close Proximity.', 0]
          : ['is Caught in the Blast.', -1];
    tell(play, person.id, tier, 'bad');
    yield* strike(play, person.id, {
      ...shot.blow,
      label: WEAPONS[shot.weapon].name,
      die: shot.blow.die + step,
      critical: step === 1 && outcomeOf(attempt) === 'critical-success',
      throughCover: true,
      // The thrower's windows would open once for each victim, hidden ones included.
      attacker: step === 1 ? attacker : undefined,
    });
  }
}

function* flash(play: WorldPlay, zone: ZoneId): Procedure {
  const { value: dazedRounds } = yield* rollOne('duration', D4);
  for (const person of oneByOne(play, everyoneIn(play.world, zone))) {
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

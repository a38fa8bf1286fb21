import { rollDie, type Procedure } from '../../core/index.ts';
import { GEAR } from '../cast/armory.ts';
import { allModels, modelOf, type Board } from '../board.ts';
import type { GoalRoll } from '../dice/checks.ts';
import { who } from '../events.ts';
import { chargeIap } from '../internal-affairs.ts';
import { isBackup, isSecret, isStanding, type Model, type ModelId } from '../cast/models.ts';
import { goalRoll } from '../dice/pools.ts';
import { askForDice, orderedRoll, report, throwDice } from '../dice/rolls.ts';
import { change, credit, haltTravel, type BoardPlay } from '../play.ts';
import { reveal } from '../secrets.ts';
import { hasTrait } from '../cast/traits.ts';
import { distanceToRegion, within, type Point } from '../../geometry/index.ts';
import { gapFromCrowd, crowdsAround } from '../staging/crowds.ts';
import { hasLineOfSight } from '../ground/sight.ts';
import { primeOf } from '../primes/dossiers.ts';
import { tell } from '../telling.ts';

const KO_CHECK = { tn: 4 };
const TRAMPLING = { tn: 3, damageNumber: 4, plight: 'is trampled' };
const BLAST = { damageNumber: 5, radiusCm: 6 };

export interface Hit {
  readonly damageNumber: number;
  readonly nonLethal?: boolean;
  /** Armor re-rolls that do not count. */
  readonly pierces?: number;
  readonly by?: Model;
  /** What is happening to the model, when it is not an attack. */
  readonly plight?: string;
}

/** 1 + Resolve, or Prowess if the table prefers. Armors do not stack. */
export function damageResistance(
  board: Board,
  model: Model,
  { pierces = 0, by: about }: Partial<Hit> = {},
): GoalRoll {
  const basis =
    board.rules.options.resistanceFrom === 'resolve'
      ? ({ derived: 'resolve' } as const)
      : ({ attribute: 'prowess' } as const);
  const roll = goalRoll(board, model, 'resist', 'Resist', { ...basis, about }, [
    { label: 'Damage Resistance', dice: 1 },
  ]);
  const armor = Math.max(0, ...model.gear.map((id) => (GEAR[id].resistRerolls ?? 0) - pierces));
  return { ...roll, rerolls: roll.rerolls + armor };
}

/** Actions and Combat: Damage in Close Combat. Every 3 goals of margin add 1. */
export function marginBonus(margin: number): number {
  return Math.floor(margin / 3);
}

/** Actions and Combat: More On Damage, KO Checks. Returns the damage before the cap at remaining Vitality. */
export function* sufferHit(play: BoardPlay, id: ModelId, hit: Hit): Procedure<number> {
  const model = modelOf(play.world, id);
  const { damageNumber } = hit;
  const roll = { ...damageResistance(play.world, model, hit), label: `Resist DN${damageNumber}` };
  const extraDice = yield* askForDice(
    play,
    { roll, target: { tn: damageNumber } },
    `${model.name} ${hit.plight ?? 'is hit'}`,
    `Each goal short of DN${damageNumber} costs 1 Vitality.`,
  );
  const thrown = yield* throwDice(play, roll, extraDice);
  const damage = Math.max(0, damageNumber - thrown.goals);

  report(play, thrown, { result: damage > 0 ? `${damage} damage` : 'unhurt', succeeded: damage === 0 });
  if (damage > 0) yield* loseVitality(play, id, damage, hit);
  return damage;
}

/** Damage that has got through, or that nothing can stop. */
export function* loseVitality(play: BoardPlay, id: ModelId, damage: number, hit: Hit): Procedure {
  const [model, { damageNumber }] = [modelOf(play.world, id), hit];
  const vitalityLost = Math.min(damage, model.vitality);
  reveal(play, id, 'cries out.', isSecret(model));
  haltTravel(play);
  change(play, id, { vitality: model.vitality - vitalityLost });
  play.emit('everyone', {
    type: 'damage',
    who: who(model),
    damageNumber,
    vitalityLost,
    vitality: model.vitality - vitalityLost,
  });
  if (damage < model.vitality) return;
  // A model already standing on 0 Vitality gets no second check, and a fabricant officer none at all.
  const getsCheck = model.vitality > 0 && !hasTrait(model, 'fabricant');
  if (getsCheck && (yield* staysStanding(play, id))) tell(play, id, 'stays up, but the next wound is a KO.');
  else yield* knockOut(play, model, hit);
}

/** A hit from the surroundings. */
export function* sufferHarm(play: BoardPlay, id: ModelId, hit: Hit): Procedure {
  if (!isStanding(modelOf(play.world, id))) return;
  yield* sufferHit(play, id, hit);
  const model = modelOf(play.world, id);
  if (!isStanding(model)) yield* stirCrowds(play, { downed: [model] });
}

function* staysStanding(play: BoardPlay, id: ModelId): Procedure<boolean> {
  const model = modelOf(play.world, id);
  const roll = goalRoll(play.world, model, 'knockout', 'KO check', { derived: 'resolve' });
  const { verdict } = yield* orderedRoll(
    play,
    roll,
    KO_CHECK,
    `${model.name} has no Vitality left`,
    'Pass to stay in the fight.',
  );
  return verdict === 'passed';
}

/** The final blow decides whether a suspect is dead or apprehended. */
function* knockOut(play: BoardPlay, model: Model, { nonLethal = false, by }: Hit): Procedure {
  const { id, side, name } = model;
  const dies = !nonLethal && side === 'suspect';
  if (by && by.side !== side) credit(play, by.id, 'knockout');
  if (side === 'police') change(play, id, { fellToStun: nonLethal });
  change(play, id, { condition: dies ? 'dead' : 'knocked-out', burning: false, stunned: false });
  if (side === 'police') tell(play, id, 'is knocked out.', 'bad');
  else
    tell(
      play,
      id,
      dies ? 'is killed.' : 'is knocked out, and counts as apprehended.',
      dies ? 'plain' : 'good',
    );
  if (isBackup(model)) chargeIap(play, id, { points: 1, reason: `${name} went down under their command.` });
  if (dies) yield* riskBomb(play, id);
}

// A fall can set off a stampede or a bomb, and each of those can fell more.

interface Commotion {
  readonly downed?: readonly Model[];
  /** Those who traded blows. A Grapple does not count. */
  readonly melee?: readonly Model[];
  /** The centre of a radius attack of DN5 or more. */
  readonly blast?: Point;
}

/** Missions: Dispersing the Crowd. A crowd tests once, however many reasons it has. */
export function* stirCrowds(play: BoardPlay, { downed = [], melee = [], blast }: Commotion): Procedure {
  for (const crowd of play.world.crowds) {
    const isStirred =
      downed.some((model) => within(gapFromCrowd(crowd, model), 4)) ||
      melee.some((model) => within(gapFromCrowd(crowd, model), 0)) ||
      (blast && within(gapFromCrowd(crowd, { at: blast, radius: 0 }), 6));
    if (isStirred) yield* testDispersal(play, crowd.id);
  }
}

/** Trampling spares nobody. */
export function* testDispersal(play: BoardPlay, id: string): Procedure {
  const crowd = play.world.crowds.find((each) => each.id === id);
  if (!crowd) return;
  const face = yield* rollDie(`disperse:${id}`);
  const scatters = face >= crowd.dispersesOn;
  const text = scatters ? 'The crowd scatters.' : `The crowd stays: it goes on ${crowd.dispersesOn}+.`;
  play.emit('everyone', { type: 'table-roll', face, text });
  if (!scatters) return;
  const caught = allModels(play.world).filter(
    (model) => isStanding(model) && crowdsAround(play.world, model.at).includes(crowd),
  );
  play.edit((board) => void (board.crowds = board.crowds.filter((each) => each.id !== id)));
  haltTravel(play);
  for (const { id: model, name } of caught) {
    const roll = goalRoll(play.world, modelOf(play.world, model), 'footing', 'Keep footing', {
      attribute: 'prowess',
    });
    const { verdict } = yield* orderedRoll(
      play,
      roll,
      { tn: TRAMPLING.tn },
      `${name} is in the stampede`,
      'Fail, and be trampled at DN4.',
    );
    if (verdict !== 'passed') yield* sufferHarm(play, model, TRAMPLING);
  }
}

/** Nick: Terrorists. An untested suspect rolls whatever the truth is, and a blast makes it so. */
function* riskBomb(play: BoardPlay, id: ModelId): Procedure {
  const suspect = modelOf(play.world, id);
  if (!primeOf(play.world)?.plantsBombs || suspect.side !== 'suspect' || suspect.humanity === 'human') return;
  if (play.mission.isNoBomb?.(suspect)) return;
  const face = yield* rollDie(`bomb:${id}`);
  const { name, at } = suspect;
  const text =
    face >= 5 ? `${name} is a bomb: DN5 within 6 cm, and nothing is left to scan.` : `${name} is not a bomb.`;
  play.emit('everyone', { type: 'table-roll', face, text });
  if (face < 5) return;
  change(play, id, { humanity: 'fabricant', memoryWiped: true });
  play.edit(({ secrets }) => void (secrets.humanity[id] = 'fabricant'));
  const caught = allModels(play.world).filter(
    (model) =>
      isStanding(model) &&
      within(distanceToRegion(model, at), BLAST.radiusCm) &&
      hasLineOfSight(play.world, at, model.at),
  );
  for (const model of caught) {
    if (isStanding(modelOf(play.world, model.id)))
      yield* sufferHit(play, model.id, {
        damageNumber: BLAST.damageNumber,
        plight: 'is caught in the blast',
      });
  }
  const downed = caught.map((model) => modelOf(play.world, model.id)).filter((model) => !isStanding(model));
  yield* stirCrowds(play, { downed, blast: at });
}

import { keysOf, lookUpOwn, refuse, sum, type Refusal, type Result } from '../../core/index.ts';
import { ITEMS } from '../cast/armory.ts';
import { TEAMS, type TeamId } from '../cast/models.ts';
import type { DeploymentOrder } from '../staging/deployment-order.ts';
import type { OfficerRecord } from '../cast/officers.ts';
import type { Outfitting } from '../outfitting/basket.ts';
import { LARGEST_TEAM } from '../outfitting/bill.ts';
import { deployedOfficer, purchasesOf } from '../outfitting/kits.ts';

/** Character Creation: Total Points, and Max. Character Cost. */
export interface Terms {
  readonly points: number;
  readonly cap: number;
  /** The team that each seat has chosen. */
  readonly sides: Readonly<Record<string, TeamId>>;
}

export const USUAL_TERMS: Terms = { points: 100, cap: 50, sides: {} };
/** No officer can be built on more than the highest cap. */
export const TERM_LIMITS = { points: { min: 20, max: 500 }, cap: { min: 10, max: 50 } } as const;

export interface Entrant {
  readonly officer: OfficerRecord;
  readonly seat: string;
  /** What the officer cost to build. */
  readonly build: number;
  readonly gear: number;
}

export interface LineUp {
  readonly team: TeamId;
  readonly entrants: readonly Entrant[];
  readonly points: number;
  /** The basket, as it applies to this team alone. */
  readonly outfitting: Outfitting;
}

/** All that the line-ups are worked out from. */
export interface Entries {
  readonly outfitting: Outfitting;
  readonly terms: Terms;
  /** Who runs each officer, in the order they were picked. */
  readonly control: Readonly<Record<string, string>>;
  readonly costOf: (officer: OfficerRecord) => number;
}

/** A player who has not chosen goes to whichever of Blue and Red has fewer players. */
export function sidesOf({ terms, control }: Pick<Entries, 'terms' | 'control'>): Record<string, TeamId> {
  const sides = { ...terms.sides };
  const seats = [...new Set(Object.values(control))];
  const playersIn = (team: TeamId): number => seats.filter((seat) => lookUpOwn(sides, seat) === team).length;
  for (const seat of seats)
    if (!Object.hasOwn(sides, seat)) sides[seat] = playersIn('red') < playersIn('blue') ? 'red' : 'blue';
  return sides;
}

/** Every team, the empty ones too. Gear costs its Budget price in points. */
export function lineUpsOf(entries: Entries): LineUp[] {
  const { outfitting, control, costOf } = entries;
  const sides = sidesOf(entries);
  return keysOf(TEAMS).map((team) => {
    const entrants = outfitting.team
      .map((officer) => ({
        officer,
        seat: control[officer.id] ?? '',
        build: costOf(officer),
        gear: sum(purchasesOf(outfitting, officer).map((item) => ITEMS[item].budget ?? 0)),
      }))
      .filter(({ seat }) => sides[seat] === team);
    return {
      team,
      entrants,
      points: sum(entrants.map(({ build, gear }) => build + gear)),
      outfitting: { ...outfitting, team: entrants.map(({ officer }) => officer) },
    };
  });
}

export function pointsProblem(
  { team, points }: Pick<LineUp, 'team' | 'points'>,
  terms: Terms,
): Refusal | undefined {
  return points > terms.points
    ? refuse(`${TEAMS[team]} comes to ${points} points, and the agreed total is ${terms.points}.`)
    : undefined;
}

export function lineUpProblem(lineUp: LineUp, terms: Terms): Refusal | undefined {
  const costly = lineUp.entrants.find(({ build }) => build > terms.cap);
  if (costly)
    return refuse(`${costly.officer.name} costs ${costly.build} points, and the cap is ${terms.cap}.`);
  return lineUp.entrants.length > LARGEST_TEAM
    ? refuse(`A team takes at most ${LARGEST_TEAM} officers.`)
    : pointsProblem(lineUp, terms);
}

export function signOutTeams(entries: Entries): Result<{ order: DeploymentOrder }> {
  const lineUps = lineUpsOf(entries).filter(({ entrants }) => entrants.length > 0);
  if (lineUps.length < 2) return refuse('A match takes two teams, each with a player and an officer.');
  const problem = lineUps.map((lineUp) => lineUpProblem(lineUp, entries.terms)).find(Boolean);
  if (problem) return problem;
  const all = lineUps.flatMap(({ team, entrants, outfitting }) =>
    entrants.map((entrant) => ({ ...entrant, team, outfitting })),
  );
  return {
    ok: true,
    order: {
      team: all.map(({ officer, team, outfitting }) => ({ ...deployedOfficer(outfitting, officer), team })),
      prime: null,
      warrants: [],
      majorIs: null,
      budget: 0,
      match: {
        teams: lineUps.map(({ team }) => team),
        roster: Object.fromEntries(
          all.map(({ officer, team, build, gear }) => [officer.id, { team, points: build + gear }]),
        ),
        sworn: Object.fromEntries(all.map(({ seat, team }) => [seat, team])),
        hitBy: {},
        outOfTime: false,
      },
    },
  };
}

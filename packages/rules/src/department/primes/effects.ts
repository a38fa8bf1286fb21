import { keysOf, pickAtRandom, range, rollDie, sum, type Procedure } from '../../core/index.ts';
import { EVIDENCE, type Evidence, type EvidenceType } from '../board.ts';
import type { Suspect } from '../cast/models.ts';
import { asFabricant, type Profile } from '../cast/profiles.ts';
import { hasTrait } from '../cast/traits.ts';
import type { BoardPlay } from '../play.ts';
import { primeOf, type Prime, type Shifted } from './dossiers.ts';

/** How far the prime suspect moves the target number of a roll with these tags. */
export function targetShift(prime: Prime | undefined, profile: Profile, tags: readonly string[]): number {
  const shifts = prime?.targetShifts ?? {};
  const applying = keysOf<Shifted>(shifts).filter((tag) => tags.includes(tag));
  const isHated = applying.length > 0 && prime?.hatesFabricants && hasTrait({ profile }, 'fabricant');
  return sum(applying.map((tag) => shifts[tag] ?? 0)) + (isHated ? 1 : 0);
}

/** What a suspect gains on being found out as a fabricant. */
export function asKnownFabricant(
  prime: Prime | undefined,
  suspect: Suspect,
): Pick<Suspect, 'profile' | 'gear'> {
  const profile = asFabricant(suspect.profile);
  const [skills, gains] = [{ ...profile.skills }, prime?.fabricantSkills ?? {}];
  for (const skill of keysOf(gains)) skills[skill] = (skills[skill] ?? 0) + (gains[skill] ?? 0);
  return {
    profile: { ...profile, skills },
    gear: prime?.armorsFabricants ? [...new Set([...suspect.gear, 'light-armor' as const])] : suspect.gear,
  };
}

/** One entry for each point, so that a random pick is fair to every point. */
export function pointsOf(evidence: Evidence): EvidenceType[] {
  return keysOf(EVIDENCE).flatMap((kind) => range(1, evidence[kind]).map(() => kind));
}

/** Christian: Chance to Lose Evidence. */
export function* riskEvidence(play: BoardPlay): Procedure {
  const points = pointsOf(play.world.evidence);
  if (!primeOf(play.world)?.spoilsEvidence || points.length === 0) return;
  const face = yield* rollDie('inadmissible');
  const kind = face === 1 ? yield* pickAtRandom('inadmissible-point', points) : undefined;
  if (kind) play.edit(({ evidence }) => void (evidence[kind] -= 1));
  const text = kind
    ? `1 ${EVIDENCE[kind]} evidence belongs to one of Christian’s victims, and is thrown out.`
    : 'All the evidence is admissible.';
  play.emit('everyone', { type: 'table-roll', face, text });
}

import type { Labelled, Pool } from './dice.ts';
import { SKILLS, TRAITS, type Skill, type Trait } from './sheets.ts';
import { pilotOf, type Figure, type World } from './world.ts';

/** Cybernetics (R61): one Upgrade however many parts apply. Single parts help only where the Test uses them. */
function bodyStep({ sheet: { cyber } }: Figure, trait: Trait, usesArms: boolean): number {
  const hasCyberArm = usesArms && (cyber['left-arm'] ?? cyber['right-arm']) !== undefined;
  if (trait === 'muscle') return cyber.torso || hasCyberArm ? 1 : 0;
  return trait === 'reflexes' && cyber.torso === 'life-like' ? 1 : 0;
}

/**
 * Builds every pool: for the roll, its preview and the bots alike. One Trait and every relevant Skill (R7).
 * A puppet has its own Traits and its hacker's Skills.
 */
export function poolFor(
  world: World,
  figure: Figure,
  trait: Trait,
  skills: readonly Skill[] = [],
  steps: readonly Labelled[] = [],
  { usesArms = false } = {},
): Pool {
  const pilot = pilotOf(world, figure);
  const diceOf = ({ sheet: { skills: ranks } }: Figure): Pool['dice'] => [
    { label: TRAITS[trait], die: figure.sheet.traits[trait] },
    ...skills.flatMap((skill) => (ranks[skill] ? [{ label: SKILLS[skill], die: ranks[skill] - 1 }] : [])),
  ];
  const isDazed = figure.dazedRounds > 0 && (trait === 'reflexes' || trait === 'awareness');
  return {
    dice: diceOf(pilot),
    steps: [
      { label: 'Cybernetics', by: bodyStep(figure, trait, usesArms) },
      { label: 'Flash-bang', by: isDazed ? -1 : 0 },
      ...steps,
    ].filter(({ by }) => by !== 0),
    ...(pilot.id !== figure.id && figure.kind === 'agent' && { ownDice: diceOf(figure) }),
  };
}

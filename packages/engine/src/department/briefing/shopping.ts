import { must, refuse, type Dice, type Refusal, type Result } from '@stakeout/rules/core';
import {
  backupProblem,
  billOf,
  budgetProblem,
  findingOf,
  findingOn,
  freeSlot,
  hiresOf,
  itemProblem,
  partnersOf,
  totalOf,
  veteranSkillsOf,
  warrantProblem,
  wishesOf,
  withItem,
  type Basket,
  type Bill,
  type DepartmentEvent,
  type OfficerRecord,
  type Outfitting,
} from '@stakeout/rules/department';
import type { BasketCommand } from './commands.ts';

export function shop(
  outfitting: Outfitting,
  command: BasketCommand,
  dice: Dice,
): Result<{ basket: Basket; events: DepartmentEvent[] }> {
  const change = changeBasket(outfitting, command, dice);
  if ('ok' in change) return change;
  const after = { ...outfitting, basket: { ...outfitting.basket, ...change } };
  // A team that is over its Budget can still put things back.
  const spent = ({ left, evidence }: Bill): number => totalOf(evidence) - left;
  const problem = spent(billOf(after)) > spent(billOf(outfitting)) ? budgetProblem(after) : undefined;
  if (problem) return problem;
  const finding = change.findings && findingOf(after);
  const text = `Humanity warrant: the major suspect is ${finding?.humanity === 'human' ? 'human' : 'a fabricant'}.`;
  return {
    ok: true,
    basket: after.basket,
    events: finding ? [{ type: 'table-roll', face: finding.face, text }] : [],
  };
}

export function changeBasket(
  outfitting: Outfitting,
  command: BasketCommand,
  dice: Dice,
): Partial<Basket> | Refusal {
  const { mission, team, basket } = outfitting;
  switch (command.type) {
    case 'buy-warrant':
      return (
        warrantProblem(outfitting, command.warrant) ??
        (command.warrant === 'humanity'
          ? { findings: { ...basket.findings, [mission.id]: findingOn(dice('humanity-warrant', 6)) } }
          : { warrants: [...basket.warrants, command.warrant] })
      );
    case 'return-warrant':
      return command.warrant === 'humanity'
        ? refuse('A Humanity warrant cannot be taken back.')
        : { warrants: basket.warrants.filter((warrant) => warrant !== command.warrant) };
    case 'dismiss-backup':
      return { backup: basket.backup.filter(({ slot }) => slot !== command.slot) };
    default: {
      const officer = team.find(({ id }) => id === command.officer);
      return officer
        ? changeForOfficer(outfitting, officer, command)
        : refuse('That officer is not on the team.');
    }
  }
}

function changeForOfficer(
  outfitting: Outfitting,
  officer: OfficerRecord,
  command: Extract<BasketCommand, { officer: string }>,
): Partial<Basket> | Refusal {
  const { items, veteranSkills, partners } = outfitting.basket;
  const { id, name } = officer;
  const wishes = wishesOf(outfitting, officer);
  switch (command.type) {
    case 'buy-item':
      return (
        itemProblem(outfitting, officer, command.item) ?? {
          items: { ...items, [id]: withItem(wishes, command.item) },
        }
      );
    case 'return-item':
      return { items: { ...items, [id]: wishes.filter((item) => item !== command.item) } };
    case 'hire-backup':
      return (
        backupProblem(outfitting, command.kind) ?? {
          backup: [
            ...hiresOf(outfitting),
            { slot: must(freeSlot(outfitting)), kind: command.kind, officer: id },
          ],
        }
      );
    case 'choose-veteran-skill':
      return veteranSkillsOf(officer).includes(command.skill)
        ? { veteranSkills: { ...veteranSkills, [id]: command.skill } }
        : refuse(`${name} is not a Veteran with a die in that skill.`);
    case 'choose-partner':
      return partnersOf(outfitting, officer).some((partner) => partner.id === command.partner)
        ? { partners: { ...partners, [id]: command.partner } }
        : refuse('Only a Buddy Cop has a partner, who is another officer on the team.');
  }
}

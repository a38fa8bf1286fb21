import { atOnce, refuse, type Procedure, type Refusal } from '../../core/index.ts';
import { officers } from '../board.ts';
import { chargeIap, serveWarrant } from '../internal-affairs.ts';
import { chargeForBullying, gainEvidence, gainPeopleOrPlace, intimidationTarget } from '../interviews.ts';
import { isStanding, type Officer, type Suspect } from '../cast/models.ts';
import { goalRoll } from '../dice/pools.ts';
import { rollAgainstTarget, rollContest } from '../dice/rolls.ts';
import { change, type Action, type BoardPlay, type IapCharge, type Plan } from '../play.ts';
import { knownSuspects, reveal, revealHumanity } from '../secrets.ts';
import { surrender } from '../subroutines/flight.ts';
import { hasTrait } from '../cast/traits.ts';
import { announce, tell } from '../telling.ts';
import { simply } from './action.ts';
import type { ExtraDice } from './order-kinds.ts';

/** Nobody investigates a suspect unseen. */
function openly(
  officer: Officer,
  does: string,
  then: (play: BoardPlay, extraDice: number) => Procedure,
): Plan['resolve'] {
  return (play: BoardPlay, { extraDice }: ExtraDice) => {
    announce(play, officer.id, does);
    reveal(play, officer.id, 'is no longer hidden.');
    return then(play, extraDice);
  };
}

function notCalm({ subroutine, name }: Suspect): Refusal | undefined {
  return subroutine === 'normal' ? undefined : refuse(`${name} is not calm enough to talk`);
}

/** one try, and not on someone whom the mission gives a table of their own. */
function hasNothingToSay(target: Suspect): Refusal | undefined {
  if (target.lead === 'open') return refuse('Walk within 3 cm to hear them out');
  return target.lead === 'followed' || target.questioned
    ? refuse(`${target.name} has said all they will`)
    : notCalm(target);
}

function alreadyKnown({ humanity, name }: Suspect): Refusal | undefined {
  return humanity === 'unknown'
    ? undefined
    : refuse(`${name} is known to be ${humanity === 'human' ? 'human' : 'a fabricant'}`);
}

export const question: Action = {
  name: 'Question',
  kind: 'investigation',
  skill: 'question',
  withinCm: 0,
  plan(board, officer, target) {
    const check = {
      roll: goalRoll(board, officer, 'question', 'Question', { skill: 'question', about: target }),
      against: goalRoll(board, target, 'hold-out', 'Hold out', { attribute: 'intuition' }),
    };
    const resolve = openly(officer, `questions ${target.name}.`, function* (play, extraDice) {
      change(play, target.id, { questioned: true });
      const margin = yield* rollContest(play, check, extraDice, {
        threat: 'Questioned',
        won: 'talks',
        lost: 'says nothing',
      });
      if (margin > 0) yield* gainPeopleOrPlace(play, officer.id);
    });
    return (
      hasNothingToSay(target) ?? {
        ok: true,
        title: `Question ${target.name}`,
        detail: 'One try, for 1 People or Place evidence.',
        verb: 'Question',
        check,
        resolve,
      }
    );
  },
};

export const intimidate: Action = {
  name: 'Intimidate',
  kind: 'investigation',
  skill: 'intimidate',
  withinCm: 0,
  plan(board, officer, target) {
    const check = {
      roll: goalRoll(board, officer, 'intimidate', 'Intimidate', { skill: 'intimidate', about: target }),
      target: intimidationTarget(target),
    };
    const resolve = openly(officer, `leans on ${target.name}.`, function* (play, extraDice) {
      change(play, target.id, { questioned: true });
      const { verdict, goals } = yield* rollAgainstTarget(play, check.roll, check.target, extraDice);
      if (verdict === 'passed') yield* gainPeopleOrPlace(play, officer.id);
      if (verdict === 'exceeded') chargeForBullying(play, officer.id, goals, check.target);
    });
    return (
      hasNothingToSay(target) ?? {
        ok: true,
        title: `Intimidate ${target.name}`,
        detail: 'One try, for 1 People or Place evidence.',
        verb: 'Intimidate',
        check,
        resolve,
      }
    );
  },
};

/** A hidden suspect counts as they were last seen. */
export const negotiate: Action = {
  name: 'Negotiate',
  kind: 'investigation',
  skill: 'negotiate',
  withinCm: 10,
  plan(board, officer, target) {
    if (target.subroutine !== 'hostile') return refuse(`${target.name} is not Hostile`);
    const hostiles = knownSuspects(board).filter(
      (suspect) => isStanding(suspect) && suspect.subroutine === 'hostile',
    );
    if (officers(board).filter(isStanding).length <= hostiles.length)
      return refuse('The team must outnumber the Hostile suspects');
    const check = {
      roll: goalRoll(board, officer, 'negotiate', 'Negotiate', { skill: 'negotiate', about: target }),
      against: goalRoll(board, target, 'hold-out', 'Hold out', { derived: 'resolve' }),
    };
    const resolve = openly(officer, `calls on ${target.name} to surrender.`, function* (play, extraDice) {
      const margin = yield* rollContest(play, check, extraDice, {
        threat: 'Told to surrender',
        won: 'gives up',
        lost: 'refuses',
      });
      if (margin > 0) surrender(play, target.id);
    });
    return {
      ok: true,
      title: `Negotiate with ${target.name}`,
      detail: 'A win is a surrender, with no force used.',
      verb: 'Negotiate',
      check,
      resolve,
    };
  },
};

export const verbalTest: Action = {
  name: 'Verbal test',
  kind: 'investigation',
  skill: 'question',
  withinCm: 0,
  plan(board, officer, target) {
    const check = {
      roll: goalRoll(board, officer, 'humanity', 'Verbal test', { skill: 'question', about: target }),
      target: { tn: 2 },
    };
    const resolve = openly(officer, `gives ${target.name} the verbal test.`, function* (play, extraDice) {
      const { verdict } = yield* rollAgainstTarget(play, check.roll, check.target, extraDice);
      if (verdict === 'passed') revealHumanity(play, target.id);
    });
    const detail = 'Tells human from fabricant. It can be tried again.';
    return (
      alreadyKnown(target) ??
      notCalm(target) ?? { ok: true, title: `Test ${target.name}`, detail, verb: 'Test', check, resolve }
    );
  },
};

export const scan: Action = {
  name: 'Scan',
  kind: 'investigation',
  skill: 'process-evidence',
  withinCm: 10,
  plan(board, officer, target) {
    if (!officer.gear.includes('fabricant-scanner')) return refuse('No fabricant scanner');
    if (target.scanned) return alreadyKnown(target) ?? refuse(`${target.name} has been scanned already`);
    const check = {
      roll: goalRoll(board, officer, 'humanity', 'Scan', { skill: 'process-evidence', about: target }),
      target: { tn: 4 },
    };
    const resolve = openly(officer, `scans ${target.name}.`, function* (play, extraDice) {
      change(play, target.id, { scanned: true });
      const { verdict } = yield* rollAgainstTarget(play, check.roll, check.target, extraDice);
      if (verdict === 'passed') revealHumanity(play, target.id);
      else tell(play, target.id, 'gives no clear reading. Only the verbal test is left.');
    });
    const detail = 'Tells human from fabricant. One try for each suspect.';
    return (
      alreadyKnown(target) ?? { ok: true, title: `Scan ${target.name}`, detail, verb: 'Scan', check, resolve }
    );
  },
};

/** a wanted suspect who has calmed down and cooperates comes quietly, as does a Normal one under a warrant. */
export const arrest: Action = {
  name: 'Arrest',
  kind: 'investigation',
  withinCm: 0,
  plan(board, officer, target) {
    const canServe = board.warrants.includes('arrest') && target.subroutine === 'normal';
    const hasWarrant = target.warrant === 'arrest' && target.subroutine === 'normal';
    const serves = canServe && !hasWarrant && !(target.wanted && target.submits);
    if (!target.wanted && !serves) return refuse(`No grounds to arrest ${target.name}`);
    if (!target.submits && !serves && !hasWarrant) return refuse(`${target.name} is not cooperating`);
    const resolve = openly(officer, `arrests ${target.name}.`, (play) =>
      atOnce(() => {
        if (serves) serveWarrant(play, target.id);
        surrender(play, target.id);
      }),
    );
    return {
      ok: true,
      title: `Arrest ${target.name}`,
      detail: serves ? 'It serves the Arrest warrant.' : 'They come quietly.',
      verb: 'Arrest',
      resolve,
    };
  },
};

/** Character Creation: Questionable Associates. */
export const associates: Action = {
  name: 'Call in a favor',
  kind: 'free',
  withinCm: 0,
  plan(_board, officer, target) {
    if (!hasTrait(officer, 'questionable-associates')) return refuse('It takes Questionable Associates');
    if (officer.askedAssociates) return refuse('It works once a mission');
    const charge: IapCharge = { points: 1, reason: 'Called in a questionable favor.', when: 'always' };
    const plan = simply(
      `Call in a favor from ${target.name}`,
      'A Free action, for 1 People evidence.',
      'Call it in',
      (play) => {
        announce(play, officer.id, `has a quiet word with ${target.name}.`);
        change(play, officer.id, { askedAssociates: true });
        gainEvidence(play, officer.id, 'people');
        chargeIap(play, officer.id, charge);
      },
    );
    return notCalm(target) ?? (plan.ok ? { ...plan, iap: [charge] } : plan);
  },
};

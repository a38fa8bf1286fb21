import { must, refuse } from '../../core/index.ts';
import { isInside, TOLERANCE, within } from '../../geometry/index.ts';
import { WEAPONS, type WeaponId } from '../cast/armory.ts';
import { officers, type Board, type Crowd, type Site } from '../board.ts';
import { change, changeTurn, type Deed } from '../play.ts';
import { markerOf } from '../staging/crowds.ts';
import { testDispersal } from '../combat/damage.ts';
import { isInPatch } from '../combat/hazards.ts';
import { missionOf } from '../missions/index.ts';
import { gapBetween, isBackup, isFabricant, isSecret, type Officer } from '../cast/models.ts';
import { STANDING_UP } from '../ground/movement.ts';
import { goalRoll } from '../dice/pools.ts';
import { reveal } from '../secrets.ts';
import { levelAt } from '../ground/survey.ts';
import { announce, tell } from '../telling.ts';
import { byTest, simply } from './action.ts';
import { spendMovement } from './allowance.ts';
import { doorDeeds } from './doors.ts';

const DISPERSE_WITHIN_CM = 6;

/** Actions and Combat: Dropping Prone, Standing Up, Burning, Weapons. */
function ownDeeds(board: Board, officer: Officer): Deed[] {
  const { id, prone, burning, weapons, weapon } = officer;
  const drop: Deed = {
    id: 'drop',
    name: 'Drop prone',
    kind: 'free',
    plan: () =>
      simply(
        'Drop prone',
        'A Free action: +1D to dodge shots, but +1D to anyone who strikes, and half speed.',
        'Drop',
        (play) => {
          announce(play, id, 'drops prone.');
          change(play, id, { prone: true });
          changeTurn(play, (turn) => (turn.moveLeft = turn.running ? 0 : turn.moveLeft));
        },
      ),
  };
  const stand: Deed = {
    id: 'stand',
    name: 'Get up',
    pressing: true,
    plan: () =>
      must(board.turn).moveLeft + TOLERANCE < STANDING_UP
        ? refuse('Getting up takes 2 cm of movement')
        : simply('Get up', 'It takes 2 cm of movement, and rules out a run this turn.', 'Get up', (play) => {
            announce(play, id, 'gets up.');
            change(play, id, { prone: false });
            spendMovement(play, STANDING_UP);
            changeTurn(play, (turn) => (turn.stoodUp = true));
          }),
  };
  const putOut: Deed = {
    id: 'put-out',
    name: 'Beat out the flames',
    kind: 'special',
    pressing: true,
    plan: () =>
      isInPatch(board, officer, 'fire')
        ? refuse('Get clear of the fire first')
        : simply('Beat out the flames', 'A Special action.', 'Beat them out', (play) => {
            announce(play, id, 'beats out the flames.');
            change(play, id, { burning: false });
          }),
  };
  const swaps = weapons
    .filter((each) => each !== weapon)
    .map((each): Deed => {
      const { name, summary } = WEAPONS[each];
      const title = `Draw the ${name.toLowerCase()}`;
      return {
        id: `draw:${each}`,
        name: title,
        kind: 'free',
        plan: () =>
          simply(title, `A Free action. ${summary}.`, 'Draw', (play) => {
            announce(play, id, `draws the ${name.toLowerCase()}.`);
            change(play, id, { weapon: each });
          }),
      };
    });
  return [prone ? stand : drop, ...(burning ? [putOut] : []), ...swaps];
}

/** Missions: Med Kit (R-28). */
function treat(board: Board, medic: Officer, patient: Officer): Deed {
  const isOwn = patient.id === medic.id;
  const title = isOwn ? 'Use the med kit' : `Treat ${patient.name}`;
  const isDown = patient.condition === 'knocked-out';
  return {
    id: `treat:${patient.id}`,
    name: title,
    kind: 'special',
    pressing: isDown,
    clickable: true,
    ...(!isOwn && { subject: patient, withinCm: 0 }),
    plan: () =>
      isFabricant(patient)
        ? refuse('A med kit is no use to a fabricant')
        : byTest(
            {
              title,
              detail: `Restores 1 Vitality. It uses one of ${medic.medKitUses} left, pass or fail.`,
              verb: 'Treat',
              does: `opens the med kit${isOwn ? '' : ` for ${patient.name}`}.`,
            },
            goalRoll(board, medic, 'task', 'Med kit', { attribute: 'logic' }),
            4,
            (play, passed) => {
              change(play, medic.id, { medKitUses: medic.medKitUses - 1 });
              if (!passed) return;
              change(play, patient.id, {
                vitality: patient.vitality + 1,
                ...(isDown && { condition: 'standing', prone: true }),
              });
              tell(
                play,
                patient.id,
                isDown ? 'comes to, on the ground, with 1 Vitality.' : 'regains 1 Vitality.',
                'good',
              );
            },
          ),
  };
}

function pickUp(officer: Officer, site: Site, weapon: WeaponId): Deed {
  const title = `Pick up the ${site.name.toLowerCase()}`;
  return {
    id: `pick-up:${site.id}`,
    name: title,
    kind: 'special',
    // It often lands under a base, where it cannot be clicked.
    pressing: within(gapBetween(officer, site), 3),
    clickable: true,
    subject: site,
    withinCm: 0,
    plan: () =>
      isBackup(officer)
        ? refuse('Backup keeps to its own equipment')
        : simply(title, `A Special action. ${WEAPONS[weapon].summary}.`, 'Pick up', (play) => {
            announce(play, officer.id, `picks up the ${site.name.toLowerCase()}.`);
            change(play, officer.id, { weapon, weapons: [...new Set([...officer.weapons, weapon])] });
            play.edit((board) => void (board.sites = board.sites.filter(({ id }) => id !== site.id)));
          }),
  };
}

/** Actions and Combat: Disperse Crowd. The book gives no range (H-11). */
function disperse(board: Board, officer: Officer, crowd: Crowd): Deed {
  const title = crowd.mood === 'rioting' ? 'Disperse the riot' : 'Disperse the crowd';
  return {
    id: `disperse:${crowd.id}`,
    name: title,
    kind: 'special',
    skill: 'negotiate',
    pressing: crowd.mood === 'rioting',
    ...(!crowd.room && {
      subject: { id: crowd.id, name: 'the crowd', ...markerOf(crowd) },
      withinCm: DISPERSE_WITHIN_CM,
    }),
    plan: () =>
      byTest(
        {
          title,
          detail: `On a pass it scatters on ${crowd.dispersesOn}+, and may trample whoever is in it.`,
          verb: 'Disperse',
          does: 'orders the crowd to disperse.',
        },
        goalRoll(board, officer, 'disperse', 'Disperse', { skill: 'negotiate' }),
        3,
        (play, passed) => {
          reveal(play, officer.id, 'is no longer hidden.');
          return passed ? testDispersal(play, crowd.id) : undefined;
        },
      ),
  };
}

/** All that the officer could do other than move or act on a suspect, whether or not they are near enough yet. */
export function deedsFor(board: Board, officer: Officer): Deed[] {
  // Treating a hidden friend in plain sight would point them out.
  const isInView = (patient: Officer): boolean => !isSecret(patient) || officer.hidden;
  const patients = officers(board)
    .filter(isInView)
    .filter(
      ({ vitality, profile, condition, team }) =>
        vitality < profile.vitality &&
        condition !== 'escaped' &&
        condition !== 'dead' &&
        team === officer.team,
    );
  const level = levelAt(board.terrain, officer.at);
  return [
    ...(missionOf(board).deeds?.(board, officer) ?? []),
    ...ownDeeds(board, officer),
    ...(officer.medKitUses > 0 ? patients.map((patient) => treat(board, officer, patient)) : []),
    ...board.sites.flatMap((site) => (site.weapon ? [pickUp(officer, site, site.weapon)] : [])),
    ...board.crowds
      .filter(({ room }) => !room || isInside(room, officer.at))
      .map((crowd) => disperse(board, officer, crowd)),
    ...board.terrain.doors.flatMap((door) => doorDeeds(board, officer, door)),
  ].filter(({ subject }) => !subject || levelAt(board.terrain, subject.at) === level);
}

import { describe, expect, it } from 'vitest';
import { briefing, cm, farPartner, hostile, officer, skirmish, suspect } from './skirmish.ts';

const move = { type: 'move', officer: 'ann', to: cm(15) };
const inPlay = (ann = {}, sam = suspect()) =>
  skirmish({ ann: officer(ann), bo: farPartner(), sam }, { control: { bo: 'guest' } });

describe('a refused command changes nothing', () => {
  it.each([
    [null],
    ['move'],
    [[]],
    [{}],
    [{ type: 'teleport' }],
    [{ type: 'constructor' }],
    [{ type: 'move', officer: 'ann' }],
    [{ ...move, to: { x: 1.5, y: 2 } }],
    [{ ...move, to: { x: NaN, y: -1 } }],
    [{ ...move, free: true }],
    [{ type: 'face', officer: 'ann', facing: 360 }],
    [{ type: 'run', officer: 'ann', to: cm(5), runDice: -1 }],
    [{ type: 'chat', text: '  ' }],
  ])('malformed: %j', (command) => {
    expect(inPlay().refusal('host', command).code).toBe('malformed');
  });

  it.each([
    ['out of turn', 'guest', { ...move, officer: 'bo' }, 'not-now', /ann’s turn/],
    [
      'ending a turn that has not come',
      'guest',
      { type: 'end-turn', officer: 'bo' },
      'not-now',
      /ann’s turn/,
    ],
    ['someone else’s officer', 'guest', move, 'not-allowed', /not your officer/],
    ['a spectator’s order', 'fan', move, 'not-allowed', /not your officer/],
    ['a stranger’s order', 'constructor', move, 'not-allowed', /no longer have a seat/],
    ['ordering a suspect', 'host', { ...move, officer: 'sam' }, 'illegal', /No such officer/],
    [
      'shooting a colleague',
      'host',
      { type: 'shoot', officer: 'ann', target: 'bo' },
      'illegal',
      /No such suspect/,
    ],
    [
      'an inherited name',
      'host',
      { type: 'shoot', officer: 'ann', target: '__proto__' },
      'illegal',
      /No such suspect/,
    ],
    ['moving off the board', 'host', { ...move, to: cm(70) }, 'illegal', /no way to stand/],
    [
      'a GM edit by the host',
      'host',
      { type: 'gm-move', model: 'sam', to: cm(5) },
      'not-allowed',
      /Only the GM/,
    ],
    ['a GM move onto a base', 'ref', { type: 'gm-move', model: 'sam', to: cm(21) }, 'illegal', /no room/],
    ['deploying in play', 'host', { type: 'deploy', officer: 'ann', at: cm(2) }, 'not-now', /under way/],
    ['starting twice', 'host', { type: 'start-mission' }, 'not-now', /under way/],
    [
      'an answer to nothing',
      'host',
      { type: 'answer', ticket: 'x', option: '0' },
      'not-now',
      /no longer open/,
    ],
  ])('%s', (_, seat, command, code, reason) => {
    expect(inPlay().refusal(seat, command)).toMatchObject({ code, reason: expect.stringMatching(reason) });
  });

  it.each([
    ['an order', 'host', move, /not started/],
    ['starting with no officer', 'host', { type: 'start-mission' }, /pick an officer/],
    ['a guest starting', 'guest', { type: 'start-mission' }, /Only the host/],
  ])('at the briefing: %s', (_, seat, command, reason) => {
    expect(briefing().refusal(seat, command).reason).toMatch(reason);
  });

  it.each([
    ['another order', 'host', () => move, /Waiting for ann/],
    ['a GM edit', 'ref', () => ({ type: 'gm-move', model: 'sam', to: cm(5) }), /Waiting for ann/],
    [
      'someone else’s answer',
      'guest',
      (ticket) => ({ type: 'answer', ticket, option: '0' }),
      /not your officer/,
    ],
    ['an answer not on offer', 'host', (ticket) => ({ type: 'answer', ticket, option: '3' }), /not one of/],
  ])('during a prompt: %s', (_, seat, command, reason) => {
    const table = inPlay({ fate: 2 }, hostile()).send('host', move);
    expect(table.refusal(seat, command(table.prompts[0].ticket)).reason).toMatch(reason);
  });

  it('the host acts for another player only while they are away', () => {
    const table = inPlay().play({ type: 'end-turn' });
    const turn = { type: 'face', officer: 'bo', facing: 90 };
    expect(table.refusal('host', turn).code).toBe('not-allowed');
    table.offline.push('guest');
    expect(table.send('host', turn).models.bo.facing).toBe(90);
  });
});
